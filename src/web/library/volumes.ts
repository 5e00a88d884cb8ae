import { parseCdt, type Tape, writeCdt } from '../../formats/cdt/index.ts';
import { type Disc, parseDsk, writeDsk } from '../../formats/dsk/index.ts';
import type { Format, OpenFile } from './open-file.ts';

export const DISC: Format<Disc> = { kind: 'disc', parse: parseDsk, write: writeDsk, mostVersions: 30 };
/** The deck only ever adds to a tape, so its versions matter less, and they may be large. */
export const TAPE: Format<Tape> = { kind: 'tape', parse: parseCdt, write: writeCdt, mostVersions: 10 };

export type OpenDisc = OpenFile<Disc>;
export type OpenTape = OpenFile<Tape>;

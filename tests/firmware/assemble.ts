import { assemble as assembleAt } from '../support/hardware.ts';

/** The bytes of some Z80 source, whose instructions are parted by bars or new lines. */
export const assemble = (origin, source) => assembleAt(source.replaceAll('|', '\n'), origin);

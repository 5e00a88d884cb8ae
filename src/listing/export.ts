// A tokenised program as the files that a real CPC loads.
import { PROGRAM_START } from '../basic/tokens/program.ts';
import { addHeader, buildDisc, buildTape, FILE_TYPE, nameForDisc, splitName } from '../formats/amsdos/index.ts';
import { writeCdt } from '../formats/cdt/index.ts';
import { writeDsk } from '../formats/dsk/index.ts';
import { asciiFileOf, type Listing, loadsAsText, programOf } from './listing.ts';

/** The name that a program takes on a disc, so that `RUN"NAME` finds it. */
export function programName(hostName: string): string {
  return `${splitName(nameForDisc(hostName))[0]}.BAS`;
}

/** With an AMSDOS header, as SAVE writes it. */
export function basicFileOf(program: Uint8Array, hostName: string): Uint8Array {
  return addHeader({ name: programName(hostName), type: FILE_TYPE.basic, loadAddress: PROGRAM_START }, program);
}

/** A listing as a file that a CPC can load: as text if that gives the same program, and otherwise tokenised. */
export function cpcFileOf(listing: Listing, hostName: string): Uint8Array {
  return loadsAsText(listing) ? asciiFileOf(listing) : basicFileOf(programOf(listing), hostName);
}

export function discImageOf(program: Uint8Array, hostName: string): Uint8Array {
  return writeDsk(buildDisc([{ name: programName(hostName), bytes: basicFileOf(program, hostName) }]));
}

export function tapeImageOf(program: Uint8Array, hostName: string): Uint8Array {
  const [name] = splitName(programName(hostName));
  return writeCdt(buildTape([{ name, bytes: basicFileOf(program, hostName) }]));
}

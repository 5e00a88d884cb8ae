import { byEdition } from '../../firmware/editions.ts';

/** Where roms/basic/run-binary.asm lies in BASIC's ROM, and the word of the workspace that it reads. */
export const BINARY_LOADER = byEdition({
  LOADER_ROUTINE: [0xea30, 0xeaf6, 0xeaf1],
  LOAD_ADDRESS: [0xae3f, 0xae26],
});

export { ALL_FORMATS, FORMAT_NAMES } from './all-formats.ts';
export { type BlankDiscOptions, blankDisc, buildDisc } from './blank-disc.ts';
export * from './file-system.ts';
export { isAmsdosFormat } from './formats.ts';
export * from './header.ts';
export { isValidName, nameForDisc, splitName } from './names.ts';
export { formatOf } from './recognise.ts';
export { buildTape, readTapeFiles, textOf } from './tape-files.ts';

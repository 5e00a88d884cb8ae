// The package's public API (docs/api.md). It may grow, but nothing here changes or goes.
export {
  BYTES_PER_LINE,
  type Cartridge,
  type CartridgeIo,
  type Pointer,
  SCREEN_BYTES,
  SCREEN_LINES,
  type ScreenMode,
  screenOffset,
} from '../cartridges/cartridge.ts';
export { KeyScriptError } from '../emulator/key-script.ts';
export { BadFileError } from '../formats/bad-file.ts';
export type { MouseButton, MouseType } from '../machine/expansions/mouse.ts';
export type { KeyName } from '../machine/keys.ts';
export type { Language, ModelName, PlusModel } from '../machine/models.ts';
export { type AssembledCode, type AssembleOptions, assemble } from './assembler.ts';
export { type Address, HeadlessCpc as Cpc, type OpenOptions, type Screenshot, type StartChoice } from './cpc.ts';
export type { CpcOptions } from './cpc-options.ts';
export {
  addHeader,
  type CpcFile,
  convertDisc,
  convertTape,
  createDisc,
  createTape,
  type DiscEntry,
  type DiscOptions,
  eraseDiscFile,
  type FileHeader,
  listDiscFiles,
  readDiscFile,
  readHeader,
  readTapeFiles,
  writeDiscFile,
} from './files.ts';
export {
  buildTypeIn,
  checkListing,
  type ListingChange,
  type ListingNote,
  type ListingProblem,
  type ListingQuestion,
  type ListingSource,
  lineChecksum,
  listingNotes,
  readListing,
  renumberListing,
  repairListing,
  type TypeInDisc,
  tokeniseListing,
} from './listings.ts';
export type { Registers } from './registers.ts';

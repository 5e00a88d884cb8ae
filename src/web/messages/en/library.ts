import { bench } from './bench.ts';

export const library = {
  addFiles: 'Add files',
  blankDisc: 'Blank disc',
  invitation: 'Nothing here yet. Whatever you open, and whatever the CPC saves, is kept here for your next visit.',
  putIn: (drive: string) => `Put in ${drive}`,
  putInDeck: 'Put in the deck',
  fromLink: 'from a link',
  notStored: 'not stored',
  backup: 'Backup',
  backupHint: 'The library lives in this browser alone. A ZIP of it can be opened anywhere, and replaces nothing.',
  mayBeCleared:
    'This browser has not promised to keep the library: it may clear it when it is short of room, or after a week away. Keep a ZIP.',
  exportZip: 'Export a ZIP',
  importZip: 'Import a ZIP',
  imported: (count: number) => `Files added to the library: ${count}.`,
  downloadAll: 'Download the library',
  leftOutOfBackup: (count: number, names: string) =>
    `The browser would not give up some files, so the ZIP lacks ${count}: ${names}. It has all the rest.`,
  storageRefused: 'The browser refuses to store files. Your latest work lasts only until this page closes.',
  collided: (name: string) => `Another tab changed “${name}” at the same time. What it saved is in the file’s history.`,
  storageFull:
    'The browser’s storage is full. Your latest work lasts only until this page closes. To make room, delete files and empty the bin.',
  plusHint:
    'Copies of real cartridges, for a Plus or a GX4000. Those on the shelf are Patatrac’s own, and run on any model.',
};

export const kinds = {
  disc: 'Discs',
  listing: 'Listings',
  tape: 'Tapes',
  snapshot: 'Snapshots',
  rom: 'ROMs',
  scores: 'Scores',
  source: 'Z80 sources',
  plusCartridge: 'Plus cartridges',
};

export const bin = {
  title: 'Bin',
  moved: (name: string) => `“${name}” is in the bin.`,
  empty: 'Empty the bin',
  question: (count: number) => `Delete everything in the bin (${count}) for good? This cannot be undone.`,
  confirm: 'Delete for good',
};

export const history = {
  title: (count: number) => `History (${count})`,
  original: 'As it came',
  beforeSave: 'Before the CPC wrote on it',
  yourCopy: (name: string) => `This is your copy of “${name}”, with what was saved on it.`,
  restoreOriginal: 'Restore the original',
  restored: (name: string) => `“${name}” is as it was then. What it held until now is in its history.`,
  undoneOverLater: (name: string) => `That is undone. What was saved on “${name}” since is in its history.`,
  keepsLaterWork: (name: string) => `“${name}” keeps what was saved on it since.`,
  takeBack: 'Take it back too',
};

/** Why an earlier form of a file was kept. The codes are stored. */
export const versions = {
  ...bench.versions,
  restore: 'Before going back',
  undo: 'Before an undo',
  files: 'Before files were added',
  erase: 'Before a file was erased',
  otherTab: 'From another tab',
};

export const states = {
  thisMoment: 'This moment',
  save: 'Save a state',
  screenshot: 'Screenshot',
  copyText: 'Copy the text',
  textCopied: 'The screen’s text is copied.',
  saved: 'The state is saved.',
  notStored: 'The state could not be stored, and lasts only until this page closes.',
  savedStates: 'Saved states',
  invitation: 'A state holds the whole machine, with its discs and tape, to carry on from another day.',
  resume: 'Resume',
  automatic: 'Last visits',
  automaticHint: 'The page keeps these by itself. Newer ones take their place.',
  carryOnQuestion: (name: string) => `Carry on where your last visit stopped (${name})?`,
  carryOn: 'Carry on',
  snapshotLimit:
    'This snapshot was taken on Patatrac’s firmware. Another emulator can run it only if the program no longer uses the ROMs.',
};

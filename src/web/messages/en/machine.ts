export const start = {
  opening: 'Opening…',
  more: 'More…',
  nothingStarts: (name: string) => `“${name}” is in, but nothing on it starts by itself.`,
  startedWith: (command: string) => `Started with ${command}. Or try:`,
  severalDiscs: (count: number) => `There are ${count} discs: change them under the screen.`,
  accents: (language: string) => `The listing has accents, so the CPC has its ${language} characters.`,
  openInWorkbench: 'Open in the workbench',
  noteAt: (row: number, note: string) => `Row ${row}: ${note}`,
  moreNotes: (count: number) => `And ${count} more.`,
  decoding: (name: string) => `Listening to ${name}…`,
};

export const languageNames = {
  en: 'English',
  fr: 'French',
  es: 'Spanish',
};

export const machine = {
  usual: 'Usual machine',
  usualHint: 'Changing these restarts the CPC. Rewind brings it back.',
  model: 'Model',
  characters: 'Characters',
  crtc: 'CRTC type',
  discDrives: 'Disc drives',
  ofProgram: 'This program',
  ofProgramHint: (title: string) => `Changing these starts “${title}” again, and is remembered for it.`,
  crtcOfProgram: 'Start this program again with another CRTC',
  useUsual: 'Use my usual one',
  remembered: (title: string, machine: string) => `“${title}” has the machine that you chose for it: ${machine}.`,
  named: (title: string, machine: string) => `The file’s name chose the machine for “${title}”: ${machine}.`,
  overruled: (title: string, machine: string) =>
    `“${title}” runs on your usual machine, though its file’s name asks for another: ${machine}.`,
  useIt: 'Use that one',
  charactersIn: (language: string) => `${language} characters`,
  crtcMakes: 'The CRTCs are Hitachi’s (0), UMC’s (1), Motorola’s (2), the Plus’s (3) and the last CPCs’ (4).',
  ram: 'Memory',
  ownRam: 'The model’s own',
  mouse: 'Mouse',
  mice: { none: 'None', amx: 'AMX (art packages)', symbiface: 'SYMBiFACE II (SymbOS)' },
  withMouse: { none: 'no mouse', amx: 'AMX mouse', symbiface: 'SYMBiFACE mouse' },
  clickForMouse: 'Click to use the mouse. Esc gives it back.',
  touchForMouse: 'Slide to move the mouse. Tap to click, or hold to drag.',
  digiblaster: 'Digiblaster (sampled sound)',
  noDigiblaster: 'no Digiblaster',
  wantsPlus: 'This program is looking for a CPC Plus, with its sprites and 4,096 colours.',
  usePlus: 'Start it on a 6128 Plus',
};

export const roms = {
  needsAmsdos: 'It needs the AMSDOS ROM too, to read discs.',
  lacksBoth: (model: string) => `To run yours, it still needs the system and BASIC ROMs of a ${model}.`,
  lacksSystem: (model: string) => `To run yours, it still needs the system ROM of a ${model}.`,
  lacksBasic: (model: string) => `To run yours, it still needs the BASIC ROM of a ${model}.`,
  kept: 'The ROMs are kept in your library.',
  hint: 'A few programs jump straight into Amstrad’s own ROMs. If you have those (the system with BASIC, and AMSDOS), add them: they stay in this browser.',
  use: 'Use my ROMs',
  add: 'Add ROMs',
  about: 'About ROMs',
  runsOurs: (model: string) => `The ${model} runs Patatrac’s firmware.`,
  runsYours: (model: string) => `The ${model} runs your ROMs.`,
  runsCartridge: (model: string) => `The ${model} runs the cartridge that is in it.`,
};

export const drives = {
  drive: (letter: string) => `Drive ${letter}`,
  myDisc: 'My disc',
  myTape: 'My tape',
  empty: '(empty)',
  eject: 'Eject',
  insertBlank: 'Insert a blank disc',
  writeProtected: 'Write-protected',
  nextDisc: (name: string) => `Next disc: ${name}`,
  tapeShort: 'Tape',
  loading: 'Loading',
  downloadHfe: 'HFE, for a Gotek',
};

export const catalogue = {
  of: (name: string) => `Catalogue: ${name}`,
  none: 'This disc has a format of its own, with no catalogue.',
  user: (user: number) => `user ${user}`,
  hidden: 'hidden',
  free: (size: string) => `${size} free`,
  erase: 'Erase',
  erased: (name: string) => `${name} is erased.`,
  putFiles: 'Put files on the disc',
  put: (names: string) => `Put on the disc: ${names}.`,
  nameTaken: (disc: string, pairs: string) => `“${disc}” already has a file of that name: ${pairs}.`,
  keepBoth: 'Keep both',
  replace: 'Replace',
  needsParados:
    'This disc has a larger format, which a CPC reads only with a ROM such as ParaDOS. Its files can be taken out here.',
};

export const tape = {
  title: 'Tape',
  hint: '|TAPE and then SAVE records on a new tape.',
  counter: 'Counter',
  rewind: 'Rewind',
  blocks: 'Blocks',
  downloadWav: 'WAV, to play into a real CPC',
};

export const printer = {
  title: 'Printer',
  hint: 'PRINT #8 and LIST #8 come out here.',
  printout: 'Printout',
  download: 'Download as text',
  tearOff: 'Tear off',
};

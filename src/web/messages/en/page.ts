export const common = {
  cancel: 'Cancel',
  copy: 'Copy',
  delete: 'Delete',
  dismiss: 'Dismiss',
  download: 'Download',
  edit: 'Edit',
  name: 'Name',
  restore: 'Restore',
  search: 'Search',
  show: 'Show',
  start: 'Start',
  undo: 'Undo',
  about: (subject: string, text: string) => `${subject}: ${text}`,
};

export const page = {
  motto: 'An Amstrad CPC, at your fingertips',
  openFile: 'Open a file',
  openFullPage: 'Open the full page',
  manual: 'Manual',
  manualAddress: 'manual/getting-started.html',
  licences: 'Licences',
  panels: 'Panels',
  dropHere: 'Drop it here',
  dropKinds: 'A disc, tape, snapshot, listing, scan, ROM or ZIP',
  copyThis: 'Copy this:',
  noSound: 'There is no sound: it needs a page served over https.',
};

export const panels = {
  shelf: 'Shelf',
  game: 'Game',
  library: 'Library',
  drives: 'Drives',
  states: 'States',
  workbench: 'Workbench',
  debugger: 'Debugger',
  settings: 'Settings',
};

export const shelf = {
  play: 'Play',
  playProgram: (title: string) => `Play ${title}`,
  readAbout: (title: string) => `Read about ${title}`,
  invitation: 'Or drop your own disc, tape, snapshot, listing or ZIP on the page.',
  typeIns: 'Type-ins',
  typeItIn: 'Type it in',
  listing: 'Listing',
  downloadDisc: 'Download the disc',
  copyLink: 'Copy a link to it',
};

export const monitor = {
  screen: 'The CPC’s screen',
  keys: 'The CPC’s keyboard. Shift and Tab leave it.',
  text: 'Screen text',
  rewind: 'REWIND',
  pause: 'PAUSE',
  fast: 'FAST',
};

export const deck = {
  controls: 'Controls',
  escapeTip: 'Twice stops a program',
  pause: 'Pause',
  rewind: 'Rewind',
  rewindTip: 'Hold to go back in time (Page Up)',
  fast: 'Fast',
  fastTip: 'Fast-forward (Page Down)',
  turboTip: 'BASIC at full speed; music and timers keep time',
  turboNeedsFirmware: 'Turbo needs Patatrac’s firmware. With your ROMs, use Fast.',
  restart: 'Reset',
  resetTip: 'Switch off and on again',
  keyboard: 'Keyboard',
  keyboardTip: 'The CPC’s keyboard, to click on',
  joystickTip: 'The arrow keys as a joystick',
  arrowsAreJoystick: 'The arrows are now the joystick. X fires, and Z is the second fire.',
  saveState: 'Save state',
  saveStateTip: 'Save this moment, discs and all',
  photo: 'Photo',
  photoTip: 'Download a screenshot',
  mute: 'Mute',
  muteTip: 'Sound off or on',
  fullScreen: 'Full screen',
  homeIsEscape: 'In full screen, the Home key is the CPC’s ESC.',
};

export const settings = {
  pictureAndSound: 'Picture, sound',
  monitor: 'Monitor',
  colour: 'Colour',
  green: 'Green',
  picture: 'Picture',
  crt: 'CRT',
  sharp: 'Sharp',
  volume: 'Volume',
  hurryLoads: 'Hurry through loads',
  instantTape: 'Standard tapes load at once',
  page: 'Page',
  language: 'Language',
  announceText: 'Screen readers announce new text',
};

export const links = {
  cannotOpen: 'This link cannot be opened.',
  fetching: 'Fetching the program…',
  arrived: 'The link’s program has arrived. Starting it resets the CPC.',
  copied: 'The link is copied.',
  discName: 'Link',
};

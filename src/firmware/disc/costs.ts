/** Microseconds that AMSDOS takes, with interrupts, apart from the drive's time. scripts/calibrate.ts fits some. */
export const DISC_COSTS = {
  startUp: 3000,
  fileCall: 57,
  character: 392,
  parseName: 621,
  directoryEntry: 280,
  logIn: 2800,
  usedEntry: 3200,
  checksum: 100,
  record: 3050,
  cipher: 13261,
  command: 900,
  listedFile: 6339,
  clearCatalogue: 31009,
  messageCharacter: 44,
  /** Its delay loops count milliseconds that are a little long. */
  millisecond: 1090,
  /** Moving the head away and back between attempts at a sector. */
  shakeHead: 500000,
};

/** What AMSDOS's own code takes, in microseconds. The drive's time comes on top. scripts/calibrate.ts fits them. */
export const DISC_COSTS = {
  startUp: 3000,
  fileCall: 60,
  character: 370,
  parseName: 1200,
  directoryEntry: 280,
  logIn: 2800,
  usedEntry: 3200,
  checksum: 100,
  record: 3050,
  cipher: 13_000,
  command: 900,
  listedFile: 4000,
  clearCatalogue: 27_000,
  messageCharacter: 40,
  /** Its delay loops count milliseconds that are a little long. */
  millisecond: 1090,
  /** Moving the head away and back between attempts at a sector. */
  shakeHead: 500_000,
};

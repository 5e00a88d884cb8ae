// The editions of the firmware, each named after the machine that it came in, and all the ways in which they behave
// differently. Their addresses and costs are in each pack's tables, which `byEdition` makes.
import type { ModelName } from '../machine/models.ts';

export type EditionName = '464' | '664' | '6128';

/** In the order of the columns of every table. */
export const EDITION_NAMES: readonly EditionName[] = ['464', '664', '6128'];

/** The edition that each model runs. A new model does not compile until it has a row here. */
export const EDITION_OF_MODEL: Readonly<Record<ModelName, EditionName>> = {
  '464': '464',
  '664': '664',
  '6128': '6128',
};

export interface Traits {
  /** Which column of a table of two it takes, and which BASIC it comes with. */
  readonly version: '1.0' | '1.1';
  /** There are eleven more entries, and the maths entries are fewer and in another order. */
  readonly hasLaterJumpblock: boolean;
  /** The version in the start-up message has a letter for the language. */
  readonly showsLanguage: boolean;

  /** A fault: a negative number raised to the power of 1 loses its sign. */
  readonly losesSignOfFirstPower: boolean;
  /** Copying a real leaves its exponent in A. */
  readonly copyGivesExponent: boolean;
  /** Turning a real into decimal digits leaves its sign in D too. */
  readonly decimalGivesSign: boolean;

  /** There is KL RAM SELECT, and MC START PROGRAM puts the usual banks back. */
  readonly managesRamBanks: boolean;
  /** Any ROM but the foreground program's may be a background ROM. Otherwise any but ROM 0 may. */
  readonly skipsForegroundRom: boolean;
  /** What KL CHOKE OFF gives in BC when the foreground program is in RAM. */
  readonly ramProgramSelect: number;
  /** How many ROMs KL FIND COMMAND has the time to search before it gives up. */
  readonly romsSearched: number;
  readonly startStopsDiscMotor: boolean;
  readonly translatesPrinterCodes: boolean;

  readonly initialiseStopsTape: boolean;
  /** The buffer of a file that was read by characters is wiped when the file is closed. */
  readonly wipesTextBuffer: boolean;
  /**
   * A volume that the first step of an envelope leaves alone is doubled, so without an envelope it runs from 0 to 7.
   */
  readonly doublesFirstVolume: boolean;

  /** A fault: when the editor's insert key acts as ESC does, without the message. */
  readonly insertKeyEndsLine: 'never' | 'when empty' | 'always';
  /** The editor starts with its cursor after a line number. */
  readonly editsPastLineNumber: boolean;

  /** The masks of a byte's pixels are in RAM, where a program can change them. */
  readonly hasPixelMasksInRam: boolean;
  readonly allowsOddScreenOffset: boolean;
  /** SCR SET MODE restarts the flashing even if a hook keeps the screen from being cleared. */
  readonly modeRestartsFlashing: boolean;
  /** The VDU's state is a bit of the stream's flags, and the control table says which codes a disabled VDU drops. */
  readonly gatesControlCodes: boolean;
  /** TXT INVERSE takes the cursor off the screen first. */
  readonly inverseUndrawsCursor: boolean;
  /** TXT RD CHAR brings the cursor into the window first. */
  readonly readingSettlesCursor: boolean;
  /** TXT RD CHAR looks for the pen's pixels before it looks for what is not paper. */
  readonly readsPenFirst: boolean;
  /** Line masks, the choice of the first point, and transparent graphics paper. */
  readonly hasLineStyles: boolean;
  /**
   * A line's pixels are shared evenly between its runs. Otherwise each is the nearest, and the end runs are shorter.
   */
  readonly hasEvenLineRuns: boolean;
  /** A line is given up once it has left the window for good. */
  readonly abandonsHiddenLines: boolean;
}

const FIRST: Traits = {
  version: '1.0',
  hasLaterJumpblock: false,
  showsLanguage: false,
  losesSignOfFirstPower: true,
  copyGivesExponent: true,
  decimalGivesSign: false,
  managesRamBanks: false,
  skipsForegroundRom: false,
  ramProgramSelect: 0xff00,
  romsSearched: 2,
  startStopsDiscMotor: false,
  translatesPrinterCodes: false,
  initialiseStopsTape: false,
  wipesTextBuffer: false,
  doublesFirstVolume: true,
  insertKeyEndsLine: 'when empty',
  editsPastLineNumber: false,
  hasPixelMasksInRam: true,
  allowsOddScreenOffset: true,
  modeRestartsFlashing: false,
  gatesControlCodes: false,
  inverseUndrawsCursor: false,
  readingSettlesCursor: false,
  readsPenFirst: true,
  hasLineStyles: false,
  hasEvenLineRuns: true,
  abandonsHiddenLines: false,
};

const SECOND: Traits = {
  version: '1.1',
  hasLaterJumpblock: true,
  showsLanguage: false,
  losesSignOfFirstPower: false,
  copyGivesExponent: false,
  decimalGivesSign: true,
  managesRamBanks: false,
  skipsForegroundRom: true,
  ramProgramSelect: 0x00ff,
  romsSearched: 16,
  startStopsDiscMotor: true,
  translatesPrinterCodes: true,
  initialiseStopsTape: true,
  wipesTextBuffer: true,
  doublesFirstVolume: false,
  insertKeyEndsLine: 'always',
  editsPastLineNumber: true,
  hasPixelMasksInRam: false,
  allowsOddScreenOffset: false,
  modeRestartsFlashing: true,
  gatesControlCodes: true,
  inverseUndrawsCursor: true,
  readingSettlesCursor: true,
  readsPenFirst: false,
  hasLineStyles: true,
  hasEvenLineRuns: false,
  abandonsHiddenLines: true,
};

export const TRAITS: Readonly<Record<EditionName, Traits>> = {
  '464': FIRST,
  '664': SECOND,
  '6128': { ...SECOND, showsLanguage: true, managesRamBanks: true, insertKeyEndsLine: 'never' },
};

/** One value for every edition; or version 1.0's and version 1.1's; or one for each edition. */
type Values = number | readonly [number, number] | readonly [number, number, number];

export type ByEdition<Name extends string> = Readonly<Record<EditionName, Readonly<Record<Name, number>>>>;

function valueIn(edition: EditionName, values: Values): number {
  if (typeof values === 'number') return values;
  return values.length === 2
    ? values[TRAITS[edition].version === '1.0' ? 0 : 1]
    : values[EDITION_NAMES.indexOf(edition)];
}

/** Turns a table of addresses or costs, written a row to each name, into one plain object for each edition. */
export function byEdition<Name extends string>(table: Record<Name, Values>): ByEdition<Name> {
  const rows = Object.entries<Values>(table);
  const columnOf = (edition: EditionName): Record<string, number> =>
    Object.fromEntries(rows.map(([name, values]) => [name, valueIn(edition, values)]));
  return Object.fromEntries(EDITION_NAMES.map((edition) => [edition, columnOf(edition)])) as ByEdition<Name>;
}

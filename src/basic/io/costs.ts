import { byEdition, type EditionName } from '../../firmware/editions.ts';
import { MATHS_COSTS, scaleByTenCost } from '../../firmware/maths/costs.ts';
import { endOfToken } from '../grammar/scan.ts';
import type { ParsedNumber } from '../numbers/parse.ts';
import { functionCode, KEYWORDS } from '../tokens/keywords.ts';
import { MARK } from '../tokens/table.ts';

/**
 * Microseconds that Amstrad's BASIC takes over input and output, as [1.0, 1.1] where they differ. They leave out
 * expressions, firmware calls and interrupts, and scripts/calibrate.ts fits them.
 */
export const IO_COSTS = byEdition({
  argument: [133, 103],
  defaultStream: [126, 125],
  namedStream: [337, 316],
  windowCharacter: 32,
  printerCharacter: [88, 83],
  writtenCharacter: [50, 61],

  printString: [322, 320],
  printNumber: [673, 666],
  measureCharacter: [2, 19],
  printComma: [301, 305],
  printSemicolon: [160, 159],
  printSpc: [450, 386],
  printTab: [515, 490],
  writeValue: [333, 207],
  using: [256, 155],
  usingValue: [231, 233],
  usingCharacter: [110, 121],
  numberField: [199, 176],
  dec: [900, 738],

  inputItem: [303, 299],
  fileCharacter: [72, 87],
  fileCall: [122, 127],
  eof: [193, 192],
  readNumber: [186, 182],
  readString: [577, 571],
  readCharacter: 14,
  passStatement: [72, 134],
  passToken: [34, 23],
  restore: [39, 29],
  restoreLine: [130, 116],
  randomize: [210, 179],

  point: [259, 248],
  testPoint: [149, 143],
  symbol: [399, 386],
  colour: [50, 41],
  keyValue: [57, 53],
  sound: [230, 212],
  envelope: [70, 65],
  envelopeSection: [108, 93],
  streamFunction: [276, 284],
  characterString: [300, 272],
  inkeyString: [160, 178],
  numberFunction: [94, 78],
  plainFunction: [32, 31],

  formatZero: [232, 170],
  formatRealZero: [278, 266],
  formatIntegerBit: [56, 44],
  formatReal: [1882, 1819],
  parseRadix: [94, 144],
  parseRadixDigit: [136, 104],
  parseDecimal: [398, 387],
  parseDigit: [159, 156],
  parseReal: [213, 228],

  listLine: [855, 818],
  listInteger: [587, 595],
  listReal: [4642, 4812],
  passKeyword: [50, 53],
  listCharacter: [81, 55],
  renumberByte: [67, 63],
  loadCharacter: [62, 65],
  loadToken: [843, 831],
  mergeByte: [71, 16],
});

type IoCosts = (typeof IO_COSTS)[EditionName];

/** Turning a number into digits. `bits` is 0 unless the ROM would hold it as an integer. */
export function numberTextCost(costs: IoCosts, value: number, bits: number): number {
  if (value === 0) return bits === 0 ? costs.formatRealZero : costs.formatZero;
  const size = Math.abs(value);
  if (bits === 0 || size > 0x8000) return MATHS_COSTS.toDecimal + costs.formatReal;
  return costs.formatZero + (32 - Math.clz32(size)) * costs.formatIntegerBit;
}

export function numberReadingCost(costs: IoCosts, text: string, { radix, isInteger, end }: ParsedNumber): number {
  if (radix !== 10) return costs.parseRadix + end * costs.parseRadixDigit;
  const point = text.indexOf('.');
  const scaling = isInteger ? 0 : costs.parseReal + scaleByTenCost(point < 0 ? 0 : point + 1 - end);
  return costs.parseDecimal + end * costs.parseDigit + scaling;
}

const FIRST_KEYWORD = 0x80;

/** The ROM looks through its keywords from Z to A, and then through the operators. */
const SEARCH_ORDER = KEYWORDS.map(({ text }) => text)
  .sort()
  .reverse();
/** By token, how many keywords the search passes. */
const KEYWORDS_PASSED: ReadonlyMap<number, number> = new Map(
  KEYWORDS.map(({ code, text }) => [code, SEARCH_ORDER.indexOf(text)]),
);

/** Turning a line's tokens back into text, which is mostly the search for each keyword. */
export function listingCost(costs: IoCosts, ram: Uint8Array, start: number): number {
  let cost = costs.listLine;
  for (let at = start; ram[at] > MARK.END_OF_LINE; at = endOfToken(ram, at)) {
    const token = ram[at] === MARK.FUNCTION ? functionCode(ram[at + 1]) : ram[at];
    if (ram[at] >= FIRST_KEYWORD) cost += (KEYWORDS_PASSED.get(token) ?? 0) * costs.passKeyword;
    else if (token === MARK.REAL) cost += costs.listReal;
    else if (token >= MARK.ZERO && token < MARK.REAL) cost += costs.listInteger;
  }
  return cost;
}

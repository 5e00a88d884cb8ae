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
  argument: [105, 78],
  defaultStream: 160,
  namedStream: 340,
  windowCharacter: 60,
  printerCharacter: 90,
  writtenCharacter: 150,

  printString: 400,
  printNumber: 700,
  measureCharacter: [0, 14],
  printComma: 300,
  printSemicolon: 130,
  printSpc: [440, 350],
  printTab: [520, 460],
  writeValue: 200,
  using: [220, 140],
  usingValue: 200,
  usingCharacter: 100,
  numberField: [220, 150],
  dec: 900,

  inputItem: 300,
  fileCharacter: 200,
  fileCall: 140,
  eof: 300,
  readNumber: [190, 120],
  readString: [590, 540],
  readCharacter: 20,
  passStatement: 60,
  passToken: 42,
  restore: 40,
  restoreLine: 165,
  randomize: [315, 252],

  point: [225, 210],
  testPoint: 125,
  symbol: [440, 400],
  colour: 55,
  keyValue: 60,
  sound: [270, 200],
  envelope: 70,
  envelopeSection: [130, 70],
  streamFunction: 300,
  characterString: 300,
  inkeyString: 170,
  numberFunction: 70,
  plainFunction: 30,

  formatZero: 150,
  formatRealZero: 280,
  formatIntegerBit: 42,
  formatReal: 2150,
  parseRadix: 100,
  parseRadixDigit: 100,
  parseDecimal: 350,
  parseDigit: 150,
  parseReal: 250,

  listLine: 900,
  listInteger: 600,
  listReal: 4500,
  passKeyword: 53,
  listCharacter: 70,
  renumberByte: 62,
  loadCharacter: 40,
  loadToken: 600,
  mergeByte: 30,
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

import { byEdition } from '../../firmware/editions.ts';
import { scaleByTenCost, TO_DECIMAL_COST } from '../../firmware/maths/costs.ts';
import { endOfToken } from '../grammar/scan.ts';
import type { ParsedNumber } from '../numbers/parse.ts';
import { functionCode, KEYWORDS } from '../tokens/keywords.ts';
import { MARK } from '../tokens/table.ts';

/**
 * Microseconds that Amstrad's BASIC takes over input and output, as [1.0, 1.1] where they differ. They leave out
 * expressions, firmware calls and interrupts, and were found by timing loops on the real ROMs.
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

  listCharacter: 70,
  renumberByte: 62,
  loadCharacter: 40,
  loadToken: 600,
  mergeByte: 30,
});

/** Turning a number into digits. `bits` is 0 unless the ROM would hold it as an integer. */
export function numberTextCost(value: number, bits: number): number {
  if (value === 0) return bits === 0 ? 280 : 150;
  const size = Math.abs(value);
  if (bits === 0 || size > 0x8000) return TO_DECIMAL_COST + 2150;
  return 150 + 42 * (32 - Math.clz32(size));
}

export function numberReadingCost(text: string, { radix, isInteger, end }: ParsedNumber): number {
  if (radix !== 10) return 100 + 100 * end;
  const point = text.indexOf('.');
  return 350 + 150 * end + (isInteger ? 0 : 250 + scaleByTenCost(point < 0 ? 0 : point + 1 - end));
}

const FIRST_KEYWORD = 0x80;

/** By token. The ROM looks through its keywords from Z to A, and then through the operators. */
const SEARCH_ORDER = KEYWORDS.map(({ text }) => text)
  .sort()
  .reverse();
const SEARCH_COSTS: ReadonlyMap<number, number> = new Map(
  KEYWORDS.map(({ code, text }) => [code, 53 * SEARCH_ORDER.indexOf(text)]),
);

/** Turning a line's tokens back into text, which is mostly the search for each keyword. */
export function listingCost(ram: Uint8Array, start: number): number {
  let cost = 900;
  for (let at = start; ram[at] > MARK.END_OF_LINE; at = endOfToken(ram, at)) {
    if (ram[at] >= FIRST_KEYWORD)
      cost += SEARCH_COSTS.get(ram[at] === MARK.FUNCTION ? functionCode(ram[at + 1]) : ram[at]) ?? 0;
    else if (ram[at] === MARK.REAL) cost += 4500;
    else if (ram[at] >= MARK.ZERO && ram[at] < MARK.REAL) cost += 600;
  }
  return cost;
}

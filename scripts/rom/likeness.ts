// Finds where one of our ROMs resembles another ROM. It only ever reports places in ours, so that whoever rewrites
// a routine learns nothing of the other's code.
import { TRAP_PREFIX } from '../../src/firmware/rom/trap-code.ts';

/** A stretch of our ROM, by offsets. `size` counts what was compared: bytes or instructions. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly size: number;
}

/** Something to compare at one offset, and the offset of the next. */
type Unit = readonly [value: number, next: number];

/** The longest stretches of at least `least` units, starting at one of `starts`, that the other ROM has anywhere. */
function sharedStretches(ours: readonly Unit[], theirs: readonly Unit[], starts: number[], least: number): Stretch[] {
  const places = new Map<number, number[]>();
  for (const [offset, [value]] of theirs.entries()) places.get(value)?.push(offset) ?? places.set(value, [offset]);
  const isStart = new Set(starts);
  const found: Stretch[] = [];
  for (const start of starts) {
    let best = { start, end: start, size: 0 };
    for (let other of places.get(ours[start][0]) ?? []) {
      let [end, size] = [start, 0];
      for (; isStart.has(end) && ours[end][0] === theirs[other]?.[0]; size++) {
        [end, other] = [ours[end][1], theirs[other][1]];
      }
      if (size > best.size) best = { start, end, size };
    }
    if (best.size >= least && best.end > (found.at(-1)?.end ?? 0)) found.push(best);
  }
  return found;
}

/** Runs of equal bytes. One byte over and over, which is padding or a blank, is no likeness. */
export function sharedBytes(ours: Uint8Array, theirs: Uint8Array, least: number): Stretch[] {
  const unitsOf = (rom: Uint8Array): Unit[] => Array.from(rom, (byte, offset) => [byte, offset + 1]);
  const isFiller = (offset: number): boolean => ours[offset] === TRAP_PREFIX && ours[offset + 1] === TRAP_PREFIX;
  const starts = [...ours.keys()].filter((offset) => !isFiller(offset));
  return sharedStretches(unitsOf(ours), unitsOf(theirs), starts, least).filter(
    ({ start, end }) => new Set(ours.subarray(start, end)).size > 1,
  );
}

const WORD_OPERAND = /^(00..0001|001..010|11...010|11...100|11000011|11001101)$/;
const BYTE_OPERAND = /^(00...110|11...110|0001.000|001..000|1101.011)$/;
const INDEXED = /^(0011010.|00110110|01...110|01110...|10...110)$/;

/** The instruction at an offset, as its opcode bytes alone: addresses, displacements and constants are left out. */
function instructionAt(rom: Uint8Array, offset: number): Unit {
  const [first, second] = [rom[offset], rom[offset + 1] ?? 0];
  const bitsOf = (opcode: number): string => opcode.toString(2).padStart(8, '0');
  const operandSize = (bits: string): number => (WORD_OPERAND.test(bits) ? 2 : BYTE_OPERAND.test(bits) ? 1 : 0);
  const prefixed = (first << 8) | second;
  if (first === 0xcb) return [prefixed, offset + 2];
  if (first === 0xed) return [prefixed, offset + ((second & 0xc7) === 0x43 ? 4 : 2)];
  if (first !== 0xdd && first !== 0xfd) return [first, offset + 1 + operandSize(bitsOf(first))];
  if (second === 0xcb) return [(prefixed << 8) | rom[offset + 3], offset + 4];
  return [prefixed, offset + 2 + Number(INDEXED.test(bitsOf(second))) + operandSize(bitsOf(second))];
}

/** Runs of the same instructions, constants aside. `starts` are the offsets of our instructions, in order. */
export function sharedInstructions(ours: Uint8Array, theirs: Uint8Array, starts: number[], least: number): Stretch[] {
  const unitsOf = (rom: Uint8Array): Unit[] => Array.from(rom, (_, offset) => instructionAt(rom, offset));
  return sharedStretches(unitsOf(ours), unitsOf(theirs), starts, least);
}

// From an instruction as people spell it to its bytes.
import { ARITHMETIC, CONDITIONS, OPCODES, type Opcode, type Slot } from './opcodes.ts';
import { mistake } from './problems.ts';

/** What an instruction needs from the assembler. */
export interface Context {
  readonly address: number;
  /** An expression's value. One that is wrong or out of range is reported and still has a value, so that sizes hold. */
  value(text: string, lowest?: number, highest?: number): number;
  /** The distance from the end of a relative jump to its target. */
  distance(text: string, from: number): number;
}

export interface Encoded extends Omit<Opcode, 'bytes'> {
  readonly bytes: readonly number[];
}

export const BYTE_RANGE = [-0x100, 0xff] as const;
export const WORD_RANGE = [-0x10000, 0xffff] as const;

// biome-ignore format: a table
const OTHER_SPELLINGS = new Map(Object.entries({
  sl1: 'sll', sli: 'sll', "af'": 'af',
  hx: 'ixh', xh: 'ixh', lx: 'ixl', xl: 'ixl', hy: 'iyh', yh: 'iyh', ly: 'iyl', yl: 'iyl',
  exa: 'ex af,af', exd: 'ex de,hl', 'ex hl,de': 'ex de,hl', 'ex hl,(sp)': 'ex (sp),hl',
  'in (c)': 'in f,(c)', 'in 0,(c)': 'in f,(c)', 'jp (hl)': 'jp hl', 'jp (ix)': 'jp ix', 'jp (iy)': 'jp iy',
  // Maxam's breakpoint is the user's restart.
  brk: 'rst 48',
}));

const REGISTER = /^(?:[abcdehlir]|af|bc|de|hl|sp|i[xy][hl]?|\((?:bc|de|hl|sp|c)\))$/;
const INDEXED = /^\(\s*(i[xy])\s*([+-].*)?\)$/is;
const REPEATED_FOR_EACH_OPERAND = ['push', 'pop'];
const TAKE_A_COUNT = ['nop', 'halt', 'ldi', 'ldd', 'ini', 'ind', 'outi', 'outd', 'rlca', 'rrca'];

export const MNEMONICS: ReadonlySet<string> = new Set([
  ...Array.from(OPCODES.keys(), (text) => text.split(' ')[0]),
  ...['sl1', 'sli', 'exa', 'exd', 'brk'],
]);

export function standsAlone(mnemonic: string): boolean {
  return OPCODES.has(usual(mnemonic));
}

function usual(spelling: string): string {
  return OTHER_SPELLINGS.get(spelling) ?? spelling;
}

interface Operand {
  /** As it is written in the table of opcodes. */
  readonly shape: string;
  readonly expression?: string;
}

/** Whether the first bracket is closed by the last, as in `(a+b)` but not in `(a)+(b)`. */
function isEnclosed(text: string): boolean {
  if (!text.startsWith('(')) return false;
  let depth = 0;
  for (const { 0: found, index } of text.matchAll(/"[^"]*"|'[^']*'|[()]/g)) {
    if (found === '(') depth++;
    else if (found === ')' && --depth === 0) return index === text.length - 1;
  }
  return false;
}

/** Whether this operand is a number that becomes part of the opcode. */
function isConstant(mnemonic: string, position: number): boolean {
  return mnemonic === 'out'
    ? position === 1
    : position === 0 && ['bit', 'res', 'set', 'rst', 'im', 'in'].includes(mnemonic);
}

function readOperand(mnemonic: string, operands: readonly string[], position: number, context: Context): Operand {
  const text = operands[position];
  const name = usual(text.toLowerCase().replace(/\s/g, ''));
  // A label may be called P or Z, so a condition is one only where a condition can stand.
  const takesCondition = mnemonic === 'ret' || (position < operands.length - 1 && /^(?:jp|jr|call)$/.test(mnemonic));
  const isFlags = mnemonic === 'in' && name === 'f';
  if (REGISTER.test(name) || isFlags || (takesCondition && CONDITIONS.includes(name))) return { shape: name };
  if (!isEnclosed(text)) {
    return isConstant(mnemonic, position) ? { shape: `${context.value(text)}` } : { shape: 'n', expression: text };
  }
  const [, pair, offset] = INDEXED.exec(text) ?? [];
  if (pair === undefined) return { shape: '(n)', expression: text };
  if (mnemonic === 'jp' && offset === undefined) return { shape: name };
  return { shape: `(${pair.toLowerCase()}+n)`, expression: offset ?? '0' };
}

function fill(slot: Slot, expression: string, context: Context): number[] {
  if (slot === 'relative') return [context.distance(expression, context.address + 2) & 0xff];
  if (slot === 'offset') return [context.value(expression, -128, 127) & 0xff];
  if (slot === 'byte') return [context.value(expression, ...BYTE_RANGE) & 0xff];
  const word = context.value(expression, ...WORD_RANGE);
  return [word & 0xff, (word >> 8) & 0xff];
}

function encodeOne(mnemonic: string, written: readonly string[], context: Context): Encoded {
  const impliesA = ARITHMETIC.includes(mnemonic) && written.length === 2 && written[0].toLowerCase() === 'a';
  const texts = impliesA ? written.slice(1) : written;
  const operands = texts.map((_, position) => readOperand(mnemonic, texts, position, context));
  const opcode = OPCODES.get(usual(`${usual(mnemonic)} ${operands.map(({ shape }) => shape).join(',')}`.trimEnd()));
  if (!opcode) throw mistake('asm.operands', { text: `${mnemonic} ${written.join(',')}`.trimEnd() });
  const expressions = operands.flatMap(({ expression }) => expression ?? []);
  const bytes = opcode.bytes.flatMap((part) =>
    typeof part === 'number' ? part : fill(part, expressions.shift() ?? '', context),
  );
  return { ...opcode, bytes };
}

/** rasm's instructions on a pair of registers, as the two instructions on its halves that they stand for. */
function onHalves(mnemonic: string, operands: readonly string[]): [string, string[]][] | undefined {
  if (operands.length === 0 || !operands.every((operand) => /^(?:bc|de|hl)$/i.test(operand))) return undefined;
  const [highs, lows] = [0, 1].map((half) => operands.map((pair) => pair[half]));
  if (mnemonic === 'ld')
    return [
      [mnemonic, highs],
      [mnemonic, lows],
    ];
  if (mnemonic === 'sla' || mnemonic === 'rl')
    return [
      [mnemonic, lows],
      ['rl', highs],
    ];
  if (mnemonic === 'sra' || mnemonic === 'srl' || mnemonic === 'rr')
    return [
      [mnemonic, highs],
      ['rr', lows],
    ];
  return undefined;
}

/** A statement is nearly always one instruction. `push hl,de`, and rasm's `nop 4` and `ld hl,de`, are several. */
export function encode(mnemonic: string, operands: readonly string[], context: Context): Encoded[] {
  const halves = onHalves(mnemonic, operands);
  if (halves) return halves.map(([name, registers]) => encodeOne(name, registers, context));
  if (REPEATED_FOR_EACH_OPERAND.includes(mnemonic) && operands.length > 1) {
    return operands.map((operand) => encodeOne(mnemonic, [operand], context));
  }
  if (TAKE_A_COUNT.includes(mnemonic) && operands.length === 1) {
    return Array(context.value(operands[0], 0, 0xffff)).fill(encodeOne(mnemonic, [], context));
  }
  if (mnemonic === 'rst' && operands.length === 2) {
    // The firmware's restarts are followed by an address, which Maxam takes as a second operand.
    const restart = encodeOne(mnemonic, operands.slice(0, 1), context);
    return [{ ...restart, bytes: [...restart.bytes, ...fill('word', operands[1], context)] }];
  }
  return [encodeOne(mnemonic, operands, context)];
}

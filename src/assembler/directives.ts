// The directives that stand alone. Those that open and close blocks are in reader.ts.
import { BYTE_RANGE, WORD_RANGE } from './instructions.ts';
import { MEMORY_SIZE } from './output.ts';
import type { Dialect, Pass } from './pass.ts';
import { mistake, problem } from './problems.ts';
import { codesOfString, isString, unquoted } from './strings.ts';

export interface Directive {
  /** The fewest and the most. */
  readonly operands: readonly [number, number];
  /** Set if only that assembler's sources have it. */
  readonly dialect?: Dialect;
  run(pass: Pass, operands: readonly string[], word: string): void;
}

const ADDRESS_RANGE = [0, MEMORY_SIZE - 1] as const;
const LIST = [1, Infinity] as const;
const ANY = [0, Infinity] as const;

function bytesOf(pass: Pass, operand: string): number[] {
  return isString(operand) ? codesOfString(operand) : [pass.value(operand, ...BYTE_RANGE) & 0xff];
}

function reserve(pass: Pass, count: number, filler = '0'): void {
  pass.emit({ bytes: Array(count).fill(pass.value(filler, ...BYTE_RANGE) & 0xff) });
}

function sentenceOf(pass: Pass, operands: readonly string[]): string {
  const partOf = (operand: string): string | number =>
    isString(operand) ? unquoted(operand) : pass.value(operand.replace(/^\{\w+\}/, ''));
  return operands.map(partOf).join(' ');
}

function refuseBanks(name: string): never {
  throw mistake('asm.banks', { name: name.toUpperCase() });
}

const IGNORED: Directive = { operands: ANY, run() {} };

/** Each key has the names that one directive goes by. */
const BY_NAMES: Readonly<Record<string, Directive>> = {
  org: {
    operands: [1, 2],
    run: (pass, [address, storeAt = address]) =>
      pass.output.moveTo(pass.value(address, ...ADDRESS_RANGE), pass.value(storeAt, ...ADDRESS_RANGE)),
  },
  'run ent': {
    operands: [1, 2],
    run(pass, [address]) {
      pass.entry = pass.value(address, ...ADDRESS_RANGE);
    },
  },
  limit: {
    operands: [1, 1],
    run(pass, [address]) {
      pass.output.limit = pass.value(address, ...ADDRESS_RANGE);
    },
  },
  'code nocode': {
    operands: [0, 1],
    run(pass, _, word) {
      pass.output.isOn = word === 'code';
    },
  },
  'db defb dm defm byte text': {
    operands: LIST,
    run: (pass, operands) => pass.emit({ bytes: operands.flatMap((operand) => bytesOf(pass, operand)) }),
  },
  // The firmware marks the end of a name by setting the top bit of its last letter.
  'str dc': {
    operands: LIST,
    run(pass, operands) {
      const marked = (bytes: number[]): number[] =>
        bytes.map((byte, at) => (at < bytes.length - 1 ? byte : byte | 0x80));
      pass.emit({
        bytes: operands.flatMap((text) => (isString(text) ? marked(bytesOf(pass, text)) : bytesOf(pass, text))),
      });
    },
  },
  'dw defw word': {
    operands: LIST,
    run(pass, operands) {
      const words = operands.map((operand) => pass.value(operand, ...WORD_RANGE));
      pass.emit({ bytes: words.flatMap((word) => [word & 0xff, (word >> 8) & 0xff]) });
    },
  },
  'ds defs rmem': {
    operands: LIST,
    run(pass, operands) {
      for (let at = 0; at < operands.length; at += 2)
        reserve(pass, pass.value(operands[at], 0, MEMORY_SIZE), operands[at + 1]);
    },
  },
  align: {
    operands: [1, 2],
    run(pass, [boundary, filler]) {
      const size = pass.value(boundary, 1, MEMORY_SIZE);
      reserve(pass, (size - (pass.address % size)) % size, filler);
    },
  },
  incbin: {
    operands: [1, 3],
    run(pass, [name, offset = '0', length]) {
      const file = pass.sources.bytesOf(pass.sources.find(unquoted(name), pass.place.file));
      const start = pass.value(offset, -file.length, file.length);
      const rest = file.subarray(start);
      const count = length === undefined ? rest.length : pass.value(length, 0, rest.length);
      pass.emit({ bytes: [...rest.subarray(0, Math.min(count, MEMORY_SIZE + 1))] });
    },
  },
  save: {
    operands: [1, Infinity],
    run(pass, operands) {
      if (operands.length < 3) return;
      const [name, address, length] = operands;
      pass.saves.push({
        name: unquoted(name.replace(/^direct\s*/i, '')),
        address: pass.value(address, ...ADDRESS_RANGE),
        length: pass.value(length, 0, MEMORY_SIZE),
      });
    },
  },
  write: {
    operands: LIST,
    dialect: 'maxam',
    run(pass, [first, ...others]) {
      // WinAPE's WRITE DIRECT chooses a lower ROM, an upper ROM and a bank. Only the main RAM is there to choose.
      const lowerRom = /^direct\s*([^"'\s].*)/i.exec(first)?.[1];
      if (lowerRom === undefined) return;
      const [lower, upper = -1, bank = 0] = [lowerRom, ...others].map((operand) => pass.value(operand));
      if (lower >= 0 || upper >= 0 || (bank & 0x3f) !== 0) refuseBanks('write direct');
    },
  },
  // With no number, BANK is only a fresh place to assemble in.
  'bank bankset': {
    operands: [0, 1],
    dialect: 'rasm',
    run(pass, [number = '0'], word) {
      if (pass.value(number) >= (word === 'bank' ? 4 : 1)) refuseBanks(`${word} ${number}`);
    },
  },
  buildcpr: { operands: ANY, run: (_, __, word) => refuseBanks(word) },
  breakpoint: {
    operands: [0, 1],
    run: (pass, [address = '$']) => pass.breakpoints.push(pass.value(address, ...ADDRESS_RANGE)),
  },
  assert: {
    operands: LIST,
    run(pass, [condition]) {
      if (pass.real(condition) === 0) throw mistake('asm.assert', { text: condition });
    },
  },
  'fail error': {
    operands: LIST,
    run: (pass, operands) => pass.report(problem('asm.said', { text: sentenceOf(pass, operands) }), 'error'),
  },
  'buildsna snaset': { ...IGNORED, dialect: 'rasm' },
  nolist: { ...IGNORED, dialect: 'maxam' },
  'list close': { ...IGNORED, operands: [0, 1] },
  'print title page local protect': { ...IGNORED, operands: LIST },
};

export const DIRECTIVES: ReadonlyMap<string, Directive> = new Map(
  Object.entries(BY_NAMES).flatMap(([names, directive]) => names.split(' ').map((name) => [name, directive] as const)),
);

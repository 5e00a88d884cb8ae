import { readReal, writeReal } from '../../firmware/maths/real.ts';
import { ERROR, fail } from '../errors.ts';
import { VARIABLE_HEADER } from '../grammar/scan.ts';
import type { ValueType, Variable } from '../grammar/tree.ts';
import { LAST_LETTER } from '../tokens/characters.ts';
import { MARK } from '../tokens/table.ts';
import { skipName } from '../tokens/walk.ts';
import { toInteger } from './integers.ts';
import type { Runtime } from './runtime.ts';
import { CHAINS_SIZE, type Workspace } from './workspace.ts';

/** A value's size is also the code of its type. An entry holds that code less one. */
export const SIZE: Readonly<Record<ValueType, number>> = { integer: 2, string: 3, real: 5 };
export const LINK_SIZE = 2;
export const LETTERS = 26;
/** In an entry's type byte. */
export const FUNCTION_FLAG = 0x40;
export const TYPE_BITS = 0x07;

const FUNCTION_CHAIN = LETTERS;
const FIRST_ARRAY_CHAIN = LETTERS + 1;
const ARRAY_CHAINS: Readonly<Record<ValueType, number>> = { real: 0, integer: 1, string: 2 };
const LONGEST_NAME = 40;
/** Clearing this bit gives a capital, and leaves digits and the full stop distinct. */
const CAPITALS = 0xdf;
/** More entries than fit in memory: a chain this long has been poked into a circle. */
const LONGEST_CHAIN = 0x4000;

const UNSUFFIXED_MARKS: Readonly<Record<ValueType, number>> = {
  integer: MARK.UNSUFFIXED_INTEGER_VARIABLE,
  string: MARK.UNSUFFIXED_STRING_VARIABLE,
  real: MARK.VARIABLE,
};

export const typeOfSize = (size: number): ValueType =>
  size === SIZE.integer ? 'integer' : size === SIZE.string ? 'string' : 'real';

/** Visits the start of every entry that is no array, oldest first, with the address of its type. */
export function forEachVariable(
  ram: Uint8Array,
  { variablesStart, arraysStart }: Workspace,
  visit: (entry: number, typeAddress: number) => void,
): void {
  for (let entry = variablesStart.value; entry < arraysStart.value; ) {
    const typeAddress = skipName(ram, entry + LINK_SIZE);
    const type = ram[typeAddress];
    visit(entry, typeAddress);
    entry = typeAddress + 1 + (type & FUNCTION_FLAG ? 2 : (type & TYPE_BITS) + 1);
  }
}

/**
 * Plain variables and user functions. An entry is a link, a name, a type and a value. Once a name in the program has
 * been found, its token holds the entry's offset and type, and later DEFINTs no longer touch it.
 */
export class Variables {
  private readonly runtime: Runtime;
  private readonly ram: Uint8Array;
  private readonly view: DataView;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
    this.ram = runtime.ram;
    this.view = runtime.view;
  }

  clear(): void {
    const { state, code } = this.runtime;
    this.ram.fill(0, state.chains, state.chains + CHAINS_SIZE);
    state.variablesStart.value = state.arraysStart.value = state.arraysEnd.value = state.programEnd.value;
    code.forget();
  }

  forgetFunctions(): void {
    this.view.setUint16(this.chain(FUNCTION_CHAIN), 0, true);
  }

  setDefaultType(firstLetter: number, lastLetter: number, type: ValueType): void {
    const { state, code } = this.runtime;
    for (let at = state.typesByLetter + firstLetter; at <= state.typesByLetter + lastLetter; at++) {
      if (this.ram[at] !== SIZE[type]) code.forget();
      this.ram[at] = SIZE[type];
    }
  }

  typeOf({ suffix, start }: Variable): ValueType {
    if (suffix) return suffix;
    if (this.offsetIn(start) === 0) return typeOfSize(this.ram[this.runtime.state.typesByLetter + this.initial(start)]);
    return this.ram[start] === MARK.VARIABLE
      ? 'real'
      : this.ram[start] === UNSUFFIXED_MARKS.string
        ? 'string'
        : 'integer';
  }

  /** The address of the value of the variable whose token is at `token`, or 0 if it has never been set. */
  find(token: number, type: ValueType): number {
    return this.locate(token, type, this.chain(this.initial(token)));
  }

  findOrCreate(token: number, type: ValueType): number {
    return this.find(token, type) || this.create(token, type, this.chain(this.initial(token)), SIZE[type], 0);
  }

  /** The address of a word that points behind the function's name in its DEF FN, or holds 0. */
  findOrCreateFunction(token: number, type: ValueType): number {
    const chain = this.chain(FUNCTION_CHAIN);
    return this.locate(token, type, chain) || this.create(token, type, chain, 2, FUNCTION_FLAG);
  }

  readNumber(address: number, type: ValueType): number {
    return type === 'integer' ? this.view.getInt16(address, true) : readReal(this.ram, address);
  }

  storeNumber(address: number, type: ValueType, value: number): void {
    if (type === 'integer') this.view.setInt16(address, toInteger(value), true);
    else writeReal(this.ram, address, value);
  }

  arrayChain(type: ValueType): number {
    return this.chain(FIRST_ARRAY_CHAIN + ARRAY_CHAINS[type]);
  }

  offsetIn(token: number): number {
    return this.view.getUint16(token + 1, true);
  }

  nameLength(token: number): number {
    return skipName(this.ram, token + VARIABLE_HEADER) - token - VARIABLE_HEADER;
  }

  isMarked(token: number, type: ValueType): boolean {
    return this.ram[token] < MARK.UNSUFFIXED_INTEGER_VARIABLE || this.ram[token] === UNSUFFIXED_MARKS[type];
  }

  /** A name without a suffix is marked with its type whenever it is looked up. */
  markType(token: number, type: ValueType): void {
    if (!this.isMarked(token, type)) this.ram[token] = UNSUFFIXED_MARKS[type];
  }

  /** Follows a chain whose links count from `base`. Gives the address behind the entry's type, or 0. */
  search(token: number, type: ValueType, chain: number, base: number): number {
    const { ram, view, runtime } = this;
    const name = token + VARIABLE_HEADER;
    const length = this.nameLength(token);
    runtime.stack.need(LONGEST_NAME);
    if (length > LONGEST_NAME) fail(ERROR.SYNTAX, token);
    this.markType(token, type);
    let link = view.getUint16(chain, true);
    for (let passed = 0; link !== 0 && passed < LONGEST_CHAIN; passed++) {
      const stored = base + link + LINK_SIZE;
      let same = 0;
      while (same < length && ram[stored + same] === (ram[name + same] & CAPITALS)) same++;
      runtime.charge(runtime.costs.passVariable);
      if (same === length && (ram[stored + length] & TYPE_BITS) === SIZE[type] - 1) return stored + length + 1;
      link = view.getUint16(base + link, true);
    }
    return 0;
  }

  /** Writes an entry's name and type, and puts it at the head of its chain. Gives the address behind the type. */
  writeHeader(entry: number, token: number, typeByte: number, chain: number, base: number): number {
    const { ram } = this;
    let at = entry + LINK_SIZE;
    for (let from = token + VARIABLE_HEADER; at === entry + LINK_SIZE || ram[at - 1] < LAST_LETTER; ) {
      ram[at++] = ram[from++] & CAPITALS;
    }
    ram[at] = typeByte;
    this.link(entry, chain, base);
    return at + 1;
  }

  link(entry: number, chain: number, base: number): void {
    this.view.setUint16(entry, this.view.getUint16(chain, true), true);
    this.view.setUint16(chain, entry - base, true);
  }

  private chain(index: number): number {
    return this.runtime.state.chains + index * LINK_SIZE;
  }

  private initial(token: number): number {
    return Math.min(LETTERS - 1, (this.ram[token + VARIABLE_HEADER] - 1) & 0x1f);
  }

  private locate(token: number, type: ValueType, chain: number): number {
    const base = this.runtime.state.variablesStart.value - 1;
    const offset = this.offsetIn(token);
    if (offset !== 0) return base + offset;
    this.runtime.charge(this.runtime.costs.lookUpName);
    const address = this.search(token, type, chain, base);
    if (address !== 0) this.view.setUint16(token + 1, address - base, true);
    return address;
  }

  private create(token: number, type: ValueType, chain: number, size: number, flag: number): number {
    const { state, strings, costs } = this.runtime;
    const length = LINK_SIZE + this.nameLength(token) + 1 + size;
    strings.makeRoom(length);
    const entry = state.arraysStart.value;
    const base = state.variablesStart.value - 1;
    this.runtime.charge(costs.createVariable + (state.arraysEnd.value - entry) * costs.copyByte);
    this.ram.copyWithin(entry + length, entry, state.arraysEnd.value).fill(0, entry, entry + length);
    state.arraysStart.value += length;
    state.arraysEnd.value += length;
    const address = this.writeHeader(entry, token, (SIZE[type] - 1) | flag, chain, base);
    this.view.setUint16(token + 1, address - base, true);
    return address;
  }
}

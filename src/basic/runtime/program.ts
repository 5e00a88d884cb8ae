import { ERROR, fail } from '../errors.ts';
import { endOfToken } from '../grammar/scan.ts';
import type { LineReference } from '../grammar/tree.ts';
import { LINE_HEADER_LENGTH } from '../tokens/program.ts';
import { MARK } from '../tokens/table.ts';
import { isVariableMark } from '../tokens/walk.ts';
import type { Runtime } from './runtime.ts';

export const ADDRESS_SPACE = 0x10000;

/** The tokenised program. A line is known by the address of its length. */
export class StoredProgram {
  /** Goes up whenever the program is emptied or read from a file. It is for the host, and is not saved. */
  timesReplaced = 0;

  private readonly runtime: Runtime;
  private readonly ram: Uint8Array;
  private readonly view: DataView;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
    this.ram = runtime.ram;
    this.view = runtime.view;
  }

  get first(): number {
    return this.runtime.state.beforeProgram.value + 1;
  }

  /** False at the end of the program. */
  isLine(line: number): boolean {
    return line < ADDRESS_SPACE - LINE_HEADER_LENGTH && this.view.getUint16(line, true) !== 0;
  }

  /** A damaged length leads at worst to the end of memory, and never round to an earlier line. */
  after(line: number): number {
    return Math.min(line + this.view.getUint16(line, true), ADDRESS_SPACE - 1);
  }

  numberOf(line: number): number {
    return this.view.getUint16(line + 2, true);
  }

  /** The first line with this number or a higher one, or else the end of the program. */
  findFrom(number: number, start = this.first): number {
    let line = start;
    let passed = 0;
    for (; this.isLine(line) && this.numberOf(line) < number; passed++) line = this.after(line);
    this.runtime.charge(passed * this.runtime.costs.passLine);
    return line;
  }

  /** 0 if there is no such line. */
  find(number: number, start = this.first): number {
    const line = this.findFrom(number, start);
    return this.isLine(line) && this.numberOf(line) === number ? line : 0;
  }

  numberIn(reference: LineReference): number {
    return reference.isAddress ? this.numberOf(reference.value + 1) : reference.value;
  }

  /**
   * The line that a reference in the line `from` leads to. Its token is given the address, to spare the next search.
   */
  resolve({ start }: LineReference, from = 0): number {
    const value = this.view.getUint16(start + 1, true);
    if (this.ram[start] === MARK.LINE_ADDRESS) return value + 1;
    const isAhead = from !== 0 && value > this.numberOf(from);
    const line = (isAhead && this.find(value, this.after(from))) || this.find(value);
    if (line === 0) fail(ERROR.LINE_DOES_NOT_EXIST, start);
    this.ram[start] = MARK.LINE_ADDRESS;
    this.view.setUint16(start + 1, line - 1, true);
    this.runtime.state.hasLineAddresses.value = MARK.LINE_ADDRESS;
    return line;
  }

  /** With the zero length that ends it. */
  bytes(): Uint8Array {
    return this.ram.slice(this.first, this.runtime.state.programEnd.value);
  }

  /** Adds a line, or replaces the one with its number, and gives it. `tokens` has its closing zero. */
  store(number: number, tokens: Uint8Array): number {
    this.forgetLineAddresses();
    const line = this.findFrom(number);
    const isThere = this.isLine(line) && this.numberOf(line) === number;
    const length = LINE_HEADER_LENGTH + tokens.length;
    this.resize(line, isThere ? this.after(line) : line, length);
    this.view.setUint16(line, length, true);
    this.view.setUint16(line + 2, number, true);
    this.ram.set(tokens, line + LINE_HEADER_LENGTH);
    return line;
  }

  /** Removes the lines numbered from `first` to `last`. */
  remove(first: number, last: number): void {
    this.forgetLineAddresses();
    const start = this.findFrom(first);
    this.resize(start, this.findFrom(last + 1, start), 0);
  }

  replace(bytes: Uint8Array): void {
    this.resize(this.first, this.runtime.state.programEnd.value, bytes.length);
    this.ram.set(bytes, this.first);
    this.runtime.state.hasLineAddresses.value = MARK.LINE_ADDRESS;
  }

  /** Empties the program, without a thought for the variables behind it. */
  clear(): void {
    const { state } = this.runtime;
    this.ram.fill(0, this.first - 1, this.first + 2);
    state.programEnd.value = this.first + 2;
    state.hasLineAddresses.value = 0;
    this.changed();
  }

  /** Undoes what running has written in the tokens. */
  forgetAddresses(): void {
    this.forgetLineAddresses();
    this.forgetVariableOffsets();
  }

  forgetLineAddresses(): void {
    const { ram, view } = this;
    const { hasLineAddresses } = this.runtime.state;
    if (hasLineAddresses.value === 0) return;
    hasLineAddresses.value = 0;
    this.forEachToken((at) => {
      if (ram[at] !== MARK.LINE_ADDRESS) return;
      ram[at] = MARK.LINE_NUMBER;
      view.setUint16(at + 1, this.numberOf(view.getUint16(at + 1, true) + 1), true);
    });
  }

  forgetVariableOffsets(): void {
    const { ram, view } = this;
    this.forEachToken((at) => {
      if (isVariableMark(ram[at])) view.setUint16(at + 1, 0, true);
    });
  }

  /** To be called when its bytes have been changed straight in RAM. */
  changed(): void {
    this.runtime.code.forget();
  }

  private forEachToken(visit: (address: number) => void): void {
    const { ram } = this;
    const { costs } = this.runtime;
    let tokens = 0;
    let at = this.first;
    for (; this.isLine(at); at++) {
      at += LINE_HEADER_LENGTH;
      for (; at < ADDRESS_SPACE && ram[at] !== MARK.END_OF_LINE; at = endOfToken(ram, at), tokens++) visit(at);
    }
    this.runtime.charge(tokens * costs.resetToken + (at - this.first) * costs.passByte);
    this.changed();
  }

  /**
   * Makes the bytes from `start` to `end` `length` long, and moves the rest of the program and the variables to suit.
   */
  private resize(start: number, end: number, length: number): void {
    const { state, strings } = this.runtime;
    const growth = length - (end - start);
    // BASIC 1.0 leaves strings pointing at where their text was.
    if (this.runtime.traits.protectsProgramText) strings.moveOutOfProgram();
    strings.makeRoom(growth);
    this.ram.copyWithin(end + growth, end, state.arraysEnd.value);
    for (const cell of [state.programEnd, state.variablesStart, state.arraysStart, state.arraysEnd]) {
      cell.value += growth;
    }
    this.changed();
  }
}

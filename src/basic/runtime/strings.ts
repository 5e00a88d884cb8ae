import { ERROR, fail } from '../errors.ts';
import { collectGarbage, forEachDescriptor } from './collector.ts';
import type { Runtime } from './runtime.ts';
import type { WordCell } from './workspace.ts';

/** A descriptor is a length and an address. */
export const DESCRIPTOR_SIZE = 3;
export const LONGEST_STRING = 255;

export const MOST_TEMPORARIES = 10;
/** Up to this length a loop beats a call of `copyWithin`. */
const SHORT_COPY = 80;

/**
 * The strings, which grow down from HIMEM, and the stack of descriptors for the temporary ones. A string value is the
 * address of its descriptor; whoever uses one up releases it. Its bytes stay until the next allocation.
 */
export class Strings {
  /** BASIC 1.1 keeps a length word under each string. */
  readonly overhead: number;
  /** The descriptors of the string parameters of the user functions that are running. */
  readonly parameters: number[] = [];
  /** Where the stack of temporaries stood when a step other than a statement's first began. */
  heightAtStep = 0;

  private readonly runtime: Runtime;
  private readonly ram: Uint8Array;
  private readonly view: DataView;
  private readonly pointer: WordCell;
  private readonly freeStart: WordCell;
  private readonly freeEnd: WordCell;
  private readonly firstTemporary: number;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
    this.ram = runtime.ram;
    this.view = runtime.view;
    this.overhead = runtime.traits.keepsLengthWords ? 2 : 0;
    this.pointer = runtime.state.temporariesPointer;
    this.freeStart = runtime.state.arraysEnd;
    this.freeEnd = runtime.state.freeEnd;
    this.firstTemporary = runtime.state.temporaries;
  }

  get free(): number {
    return this.freeEnd.value - this.freeStart.value;
  }

  clear(): void {
    this.freeEnd.value = this.runtime.state.stringsTop.value;
    this.dropTemporaries();
  }

  dropTemporaries(): void {
    this.pointer.value = this.firstTemporary;
  }

  /** Releases the temporaries made since the stack stood at `mark`. */
  releaseDownTo(mark: number): void {
    while (this.pointer.value > Math.max(mark, this.firstTemporary)) this.release(this.pointer.value - DESCRIPTOR_SIZE);
  }

  lengthOf(descriptor: number): number {
    return this.ram[descriptor];
  }

  addressOf(descriptor: number): number {
    return this.view.getUint16(descriptor + 1, true);
  }

  textOf(descriptor: number): string {
    const start = this.addressOf(descriptor);
    let text = '';
    for (let index = 0; index < this.ram[descriptor]; index++)
      text += String.fromCharCode(this.ram[(start + index) & 0xffff]);
    return text;
  }

  take(descriptor: number): string {
    this.release(descriptor);
    return this.textOf(descriptor);
  }

  /** Makes a temporary string of characters that are in RAM already. */
  temporaryAt(address: number, length: number): number {
    const descriptor = this.pointer.value;
    if (descriptor >= this.firstTemporary + MOST_TEMPORARIES * DESCRIPTOR_SIZE)
      fail(ERROR.STRING_EXPRESSION_TOO_COMPLEX);
    this.describe(descriptor, address, length);
    this.pointer.value = descriptor + DESCRIPTOR_SIZE;
    return descriptor;
  }

  /** A temporary whose characters are still to be written. */
  allocate(length: number): number {
    return this.temporaryAt(this.reserve(length), length);
  }

  create(text: string): number {
    if (text.length > LONGEST_STRING) fail(ERROR.STRING_TOO_LONG);
    const address = this.reserve(text.length);
    for (let index = 0; index < text.length; index++) this.ram[address + index] = text.charCodeAt(index);
    return this.temporaryAt(address, text.length);
  }

  /** Room for characters, which no descriptor yet protects. Other strings may move. */
  reserve(length: number): number {
    if (length === 0) return 0;
    const size = length + this.overhead;
    if (this.free < size) {
      this.collect();
      if (this.free < size) fail(ERROR.STRING_SPACE_FULL);
    }
    const freeEnd = this.freeEnd.value - size;
    this.freeEnd.value = freeEnd;
    if (this.overhead !== 0) this.view.setUint16(freeEnd + 1, length, true);
    return freeEnd + 1 + this.overhead;
  }

  /** The newest temporary leaves the stack, and gives its room back if it is also the newest string. */
  release(descriptor: number): void {
    if (!this.pop(descriptor)) return;
    const length = this.ram[descriptor];
    const freeEnd = this.freeEnd.value;
    if (length !== 0 && this.addressOf(descriptor) === freeEnd + 1 + this.overhead) {
      this.freeEnd.value = freeEnd + this.overhead + length;
    }
  }

  /** A variable shares a string in the program and adopts a temporary. Anything else is copied. */
  assign(variable: number, descriptor: number): void {
    const { state } = this.runtime;
    const onlyFirst = this.runtime.traits.adoptsOnlyFirstTemporary;
    const adopts = descriptor === (onlyFirst ? this.firstTemporary : this.pointer.value - DESCRIPTOR_SIZE);
    const length = this.ram[descriptor];
    const address = this.addressOf(descriptor);
    const limit = adopts ? state.stringsTop.value + (onlyFirst ? 1 : 0) : state.programEnd.value;
    const isKept = length === 0 || (address > state.beforeProgram.value && address < limit);
    this.describe(variable, isKept ? address : this.duplicate(descriptor), length);
    this.pop(descriptor);
  }

  /** The same text as a temporary, so that it outlives its variable. */
  toTemporary(descriptor: number): number {
    if (descriptor >= this.firstTemporary) return descriptor;
    const address = this.addressOf(descriptor);
    const isShared = this.runtime.traits.sharesFunctionResults && !this.holds(address);
    return this.temporaryAt(isShared ? address : this.duplicate(descriptor), this.ram[descriptor]);
  }

  /** Gives the string a place of its own among the strings, so that changing it spares the program. */
  makeWritable(descriptor: number): void {
    const length = this.ram[descriptor];
    if (length !== 0 && !this.holds(this.addressOf(descriptor))) {
      this.describe(descriptor, this.duplicate(descriptor), length);
    }
  }

  moveOutOfProgram(): void {
    forEachDescriptor(this.runtime, (descriptor) => this.makeWritable(descriptor));
  }

  holds(address: number): boolean {
    return address > this.freeEnd.value && address <= this.runtime.state.stringsTop.value;
  }

  collect(): void {
    collectGarbage(this.runtime);
  }

  /** Sees that the program, variables and arrays can grow by `size` bytes. */
  makeRoom(size: number): void {
    if (this.free >= size) return;
    this.collect();
    if (this.free < size) fail(ERROR.MEMORY_FULL);
  }

  /** Sets HIMEM, and moves the strings by as much. */
  moveTop(himem: number): void {
    const { state, costs } = this.runtime;
    this.collect();
    const distance = himem - state.himem.value;
    if (this.free + distance < 0) fail(ERROR.MEMORY_FULL);
    const seen = forEachDescriptor(this.runtime, (descriptor) => {
      const address = this.addressOf(descriptor);
      if (this.holds(address)) this.view.setUint16(descriptor + 1, address + distance, true);
    });
    this.runtime.charge(
      costs.moveStrings + seen * costs.moveDescriptor + (state.stringsTop.value - this.freeEnd.value) * costs.copyByte,
    );
    this.ram.copyWithin(this.freeEnd.value + 1 + distance, this.freeEnd.value + 1, state.stringsTop.value + 1);
    this.freeEnd.value += distance;
    state.stringsTop.value += distance;
    state.himem.value = himem;
  }

  /** To room that has just been reserved. */
  copy(to: number, from: number, length: number): void {
    const { ram, view } = this;
    if (length > SHORT_COPY) {
      ram.copyWithin(to, from, from + length);
      return;
    }
    let index = 0;
    for (; index + 4 <= length; index += 4) view.setInt32(to + index, view.getInt32(from + index, true), true);
    for (; index < length; index++) ram[to + index] = ram[from + index];
  }

  private describe(descriptor: number, address: number, length: number): void {
    this.ram[descriptor] = length;
    this.view.setUint16(descriptor + 1, address, true);
  }

  private pop(descriptor: number): boolean {
    if (descriptor !== this.pointer.value - DESCRIPTOR_SIZE) return false;
    this.pointer.value = descriptor;
    return true;
  }

  private duplicate(descriptor: number): number {
    const { costs } = this.runtime;
    const length = this.ram[descriptor];
    const address = this.reserve(length);
    this.copy(address, this.addressOf(descriptor), length);
    this.runtime.charge(costs.duplicateString + length * costs.copyByte);
    return address;
  }
}

// Strings, which leave the same bytes in RAM as runtime/strings.ts and runtime/string-operations.ts do.
import { DESCRIPTOR_SIZE, LONGEST_STRING, MOST_TEMPORARIES } from '../runtime/strings.ts';
import type { Helper, Local } from './module-writer.ts';
import { giveUp, type StepWriter } from './step-writer.ts';
import { type Code, END, i32, i64, Label, type Operand, repeatWhile, returning, when } from './wasm.ts';

export interface Text {
  readonly kind: 'text';
  readonly address: Code;
  readonly length: Code;
  /** For a temporary, its place on the stack of descriptors. */
  readonly slot: number | undefined;
}

export const smaller = (x: Operand, y: Operand): Code => i32.select(i32.lt_s(x, y), x, y);
export const larger = (x: Operand, y: Operand): Code => i32.select(i32.gt_s(x, y), x, y);

const increment = (local: Local, by = 1): Code => local.set(i32.add(local, by));

/** Eight bytes at a time, the last eight overlapping those before. For short strings this beats `memory.copy`. */
const COPY: Helper = {
  takes: ['i32', 'i32', 'i32'],
  write(f, to, from, length) {
    const at = f.define('i32', 0);
    const copyEight = (offset: Code): Code => i64.store(i32.add(to, offset), 0, i64.load(i32.add(from, offset)));
    const copyOne = i32.store8(i32.add(to, at), 0, i32.load8_u(i32.add(from, at)));
    const last = i32.sub(length, 8);
    f.write(
      when(i32.lt_s(length, 8), repeatWhile(i32.lt_s(at, length), copyOne, increment(at))),
      when(i32.ge_s(length, 8), repeatWhile(i32.lt_s(at, last), copyEight(at), increment(at, 8)), copyEight(last)),
    );
  },
};

/** Gives the difference between the first bytes that differ, or 0. */
const COMPARE: Helper = {
  takes: ['i32', 'i32', 'i32'],
  gives: 'i32',
  write(f, left, right, length) {
    const [at, difference] = [f.define('i32', 0), f.define('i32', 0)];
    f.write(
      repeatWhile(
        i32.lt_s(at, length),
        difference.set(i32.sub(i32.load8_u(i32.add(left, at)), i32.load8_u(i32.add(right, at)))),
        when(difference, returning(difference)),
        increment(at),
      ),
      returning(0),
    );
  },
};

/** Gives the first position, up to the last, at which a text holds a pattern; or 0. */
const SEARCH: Helper = {
  takes: ['i32', 'i32', 'i32', 'i32', 'i32'],
  gives: 'i32',
  write(f, position, last, text, pattern, length) {
    const here = i32.sub(i32.add(text, position), 1);
    const mayMatch = i32.or(i32.eq(i32.load8_u(here), i32.load8_u(pattern)), i32.eqz(length));
    const matches = i32.eqz(f.module.call(COMPARE, here, pattern, length));
    f.write(
      repeatWhile(i32.le_s(position, last), when(mayMatch, when(matches, returning(position))), increment(position)),
      returning(0),
    );
  },
};

/** The stack of temporaries is empty between steps, so its height is known here, and RAM's pointer need not move. */
export class StringWriter {
  /** Whether the code writes to the free memory. */
  hasReserved = false;

  private readonly w: StepWriter;
  private readonly overhead: number;
  private height = 0;
  private hasCheckedStack = false;

  constructor(w: StepWriter) {
    this.w = w;
    this.overhead = w.runtime.strings.overhead;
  }

  get hasTemporaries(): boolean {
    return this.height !== 0;
  }

  /** The string that a variable's descriptor describes. */
  load(descriptor: Operand): Text {
    const { w } = this;
    const [length, address] = [w.int(i32.load8_u(descriptor)), w.int(i32.load16_u(descriptor, 1))];
    return { kind: 'text', address, length, slot: undefined };
  }

  describe(descriptor: Operand, { address, length }: Text): void {
    this.w.write(i32.store8(descriptor, 0, length), i32.store16(descriptor, 1, address));
  }

  temporary(address: Operand, length: Operand): Text {
    this.checkStack();
    if (this.height === MOST_TEMPORARIES) giveUp();
    const text: Text = { kind: 'text', address: i32.of(address), length: i32.of(length), slot: this.height };
    this.describe(this.w.runtime.state.temporaries + this.height++ * DESCRIPTOR_SIZE, text);
    return text;
  }

  /** Gives the address of room for some characters. Bails out where the garbage would have to be collected. */
  reserve(length: Code): Local {
    const { w, overhead, freeEnd } = this;
    this.checkStack();
    this.hasReserved = true;
    w.write(freeEnd.set(i32.sub(freeEnd, i32.select(length, i32.add(length, overhead), 0))));
    w.bailIf(i32.lt_s(freeEnd, i32.load16_u(w.runtime.state.arraysEnd.address)));
    if (overhead !== 0) w.write(when(length, i32.store16(freeEnd, 1, length)));
    return w.int(i32.select(length, i32.add(freeEnd, 1 + overhead), 0));
  }

  release(text: Text): void {
    if (!this.pop(text)) return;
    const { overhead, freeEnd } = this;
    const isNewest = i32.and(i32.ne(text.length, 0), i32.eq(text.address, i32.add(freeEnd, 1 + overhead)));
    this.w.write(freeEnd.set(i32.select(isNewest, i32.add(i32.add(freeEnd, overhead), text.length), freeEnd)));
  }

  /** Gives what a variable is to hold: the string itself, if it can be shared or adopted, or else a copy. */
  adopt(text: Text): Text {
    const { w } = this;
    const { state, traits } = w.runtime;
    const onlyFirst = traits.adoptsOnlyFirstTemporary;
    const adopts = text.slot === (onlyFirst ? 0 : this.height - 1);
    const limit = adopts
      ? i32.add(i32.load16_u(state.stringsTop.address), onlyFirst ? 1 : 0)
      : i32.load16_u(state.programEnd.address);
    const isWithin = i32.and(i32.gt_s(text.address, state.beforeProgram.value), i32.lt_s(text.address, limit));
    const address = this.copyUnless(i32.or(i32.eqz(text.length), isWithin), text);
    this.pop(text);
    return { ...text, address, slot: undefined };
  }

  /** The same text as a temporary, so that it outlives its variable. */
  toTemporary(text: Text): Text {
    if (text.slot !== undefined) return text;
    const isShared = this.w.runtime.traits.sharesFunctionResults ? i32.eqz(this.isInHeap(text)) : i32.of(0);
    return this.temporary(this.copyUnless(isShared, text), text.length);
  }

  isInHeap({ address }: Text): Code {
    const top = i32.load16_u(this.w.runtime.state.stringsTop.address);
    return i32.and(i32.gt_s(address, this.freeEnd), i32.le_s(address, top));
  }

  concatenate(left: Text, right: Text): Text {
    const { w } = this;
    const length = w.int(i32.add(left.length, right.length));
    w.bailIf(i32.gt_s(length, LONGEST_STRING));
    const address = this.reserve(length);
    w.write(
      w.call(COPY, address, left.address, left.length),
      w.call(COPY, i32.add(address, left.length), right.address, right.length),
    );
    this.release(right);
    this.release(left);
    return this.temporary(address, length);
  }

  /** Gives a number with the sign of left − right. */
  compare(left: Text, right: Text): Code {
    const { w } = this;
    this.release(right);
    this.release(left);
    const difference = w.int(w.call(COMPARE, left.address, right.address, smaller(left.length, right.length)));
    return i32.select(difference, difference, i32.sub(left.length, right.length));
  }

  substring(source: Text, start: Operand, most: Operand): Text {
    const { w } = this;
    const length = w.int(smaller(most, i32.sub(source.length, start)));
    w.write(length.set(larger(length, 0)));
    const address = this.reserve(length);
    w.write(w.call(COPY, address, i32.add(source.address, start), length));
    this.release(source);
    return this.temporary(address, length);
  }

  filled(length: Code, code: Operand): Text {
    const address = this.reserve(length);
    this.writeEach(address, length, () => code);
    return this.temporary(address, length);
  }

  /** Writes bytes one at a time, upwards. */
  writeEach(address: Code, length: Code, byteAt: (index: Code) => Operand): void {
    const index = this.w.int(0);
    const store = i32.store8(i32.add(address, index), 0, byteAt(index));
    this.w.write(repeatWhile(i32.lt_s(index, length), store, increment(index)));
  }

  firstCode(text: Text): Code {
    this.release(text);
    this.w.bailIf(i32.eqz(text.length));
    return i32.load8_u(text.address);
  }

  search(from: Operand, text: Text, wanted: Text): Code {
    this.release(wanted);
    this.release(text);
    const last = i32.add(i32.sub(text.length, larger(wanted.length, 1)), 1);
    return this.w.call(SEARCH, from, last, text.address, wanted.address, wanted.length);
  }

  private get freeEnd(): Local {
    return this.w.hold(this.w.runtime.state.freeEnd.address, 2);
  }

  /** An error that was trapped, or a POKE, may have left temporaries behind. */
  private checkStack(): void {
    if (this.hasCheckedStack) return;
    this.hasCheckedStack = true;
    const { temporariesPointer, temporaries } = this.w.runtime.state;
    this.w.bailIf(i32.ne(i32.load16_u(temporariesPointer.address), temporaries));
  }

  private pop({ slot }: Text): boolean {
    if (slot !== this.height - 1) return false;
    this.height--;
    return true;
  }

  /** Gives the address of the text or of its copy. */
  private copyUnless(isKept: Code, text: Text): Local {
    const { w } = this;
    const address = w.int(text.address);
    // What `reserve` sets up on first use must not be skipped with the copy.
    this.checkStack();
    void this.freeEnd;
    w.write(new Label().openIf(i32.eqz(isKept)));
    w.write(address.set(this.reserve(text.length)), w.call(COPY, address, text.address, text.length), END);
    return address;
  }
}

import type { Runtime } from '../runtime/runtime.ts';
import type { FunctionWriter, Helper, Import, Local } from './module-writer.ts';
import { type Code, i32, type Label, type Operand } from './wasm.ts';

/** Thrown while a step is being written, when it turns out to have no translation. */
export const UNTRANSLATABLE = Symbol('untranslatable');

export function giveUp(): never {
  throw UNTRANSLATABLE;
}

/** Writes code for the usual case of something, which *bails out* of any other: it jumps to an exit. */
export class BailingWriter {
  readonly f: FunctionWriter;
  readonly exit: Label;

  constructor(f: FunctionWriter, exit: Label) {
    this.f = f;
    this.exit = exit;
  }

  write(...code: Code[]): void {
    this.f.write(...code);
  }

  int(value: Operand): Local {
    return this.f.define('i32', value);
  }

  long(value: Operand): Local {
    return this.f.define('i64', value);
  }

  call(callee: Import | Helper, ...args: Operand[]): Code {
    return this.f.module.call(callee, ...args);
  }

  bailIf(condition: Code): void {
    this.write(this.exit.jumpIf(condition));
  }
}

/**
 * Writes the usual course of one step. At an error, a warning or a garbage collection the code bails out, and the
 * interpreter runs the step from its start. So until `commit`, the code may write only bytes that the interpreter would
 * write again in the same way, and after it the code may not bail out.
 */
export class StepWriter extends BailingWriter {
  readonly runtime: Runtime;

  private readonly atCommit: Code[];
  private readonly held = new Map<number, Local>();
  private isCommitted = false;

  /** `takeTime` is the code that advances the clock. */
  constructor(runtime: Runtime, f: FunctionWriter, exit: Label, takeTime: Code) {
    super(f, exit);
    this.runtime = runtime;
    this.atCommit = [takeTime];
  }

  override bailIf(condition: Code): void {
    if (this.isCommitted) throw new Error('A step cannot bail out once it has made lasting changes.');
    super.bailIf(condition);
  }

  /** A variable of the firmware or of BASIC, whose new value is to reach RAM only at `commit`. */
  hold(address: number, size: 2 | 4): Local {
    let local = this.held.get(address);
    if (local === undefined) {
      local = this.int((size === 2 ? i32.load16_u : i32.load)(address));
      this.held.set(address, local);
      this.atCommit.push((size === 2 ? i32.store16 : i32.store)(address, 0, local));
    }
    return local;
  }

  commit(): void {
    this.isCommitted = true;
    this.write(...this.atCommit);
  }
}

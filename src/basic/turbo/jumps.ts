import type { CodeCache } from '../compiler/code-cache.ts';
import type { Step } from '../runtime/step.ts';
import type { FunctionWriter, Local } from './module-writer.ts';
import { giveUp } from './step-writer.ts';
import { type Code, END, i32, Label, returning, when } from './wasm.ts';

/**
 * The ways from one step of a region to another. WebAssembly can jump only to the end of a block or the start of a
 * loop. So each step follows the end of a block of its own, and a jump back goes through a table at the top of a loop.
 */
export class Jumps {
  /** Every step that the code can reach. A step's label is its place here. */
  readonly steps: Step[] = [];
  /** Leaves the region, for the step whose label is in `current`. */
  readonly exit = new Label();

  private readonly code: CodeCache;
  private readonly f: FunctionWriter;
  private readonly current: Local;
  private readonly labels = new Map<Step, number>();
  private readonly table = new Label();
  /** By the address that a RETURN goes back to. */
  private readonly returns = new Map<number, number>();
  private readonly findReturn = {
    takes: ['i32'],
    gives: 'i32',
    write: (f: FunctionWriter) => this.writeReturns(f),
  } as const;
  /** While the code is being encoded, the blocks of the steps that are still to come. */
  private readonly ahead = new Map<Step, Label>();

  constructor(code: CodeCache, f: FunctionWriter, current: Local) {
    this.code = code;
    this.f = f;
    this.current = current;
  }

  labelOf(step: Step): number {
    if (!this.labels.has(step)) this.labels.set(step, this.steps.push(step) - 1);
    return this.labels.get(step) as number;
  }

  to(step: Step): Code {
    const label = this.labelOf(step);
    return [(out) => out.write(this.ahead.get(step)?.jump() ?? this.toLabel(i32.of(label)))];
  }

  /** Goes on as when the step does not jump. */
  after(step: Step): Code {
    return this.to(step.next ?? this.code.next(step));
  }

  /** Goes where a test leads when it fails. */
  otherwise(step: Step): Code {
    return this.to(step.target ?? step.otherwise?.() ?? giveUp());
  }

  toLabel(label: Code): Code {
    return [this.current.set(label), this.table.jump()];
  }

  addReturn(resume: number, step: Step): void {
    this.returns.set(resume, this.labelOf(step));
  }

  /** Gives −1 for an address that no GOSUB of the region returns to. */
  labelOfReturn(resume: Code): Code {
    return this.f.module.call(this.findReturn, resume);
  }

  /** Puts the translated steps together, in the order of the program, so that most jumps go forwards. */
  join(bodies: ReadonlyMap<Step, Code>): Code {
    const { ahead, exit, table } = this;
    const steps = [...bodies.keys()].sort((a, b) => a.origin.anchor - b.origin.anchor || a.index - b.index);
    const blocks = steps.map(() => new Label());
    for (const [index, step] of steps.entries()) ahead.set(step, blocks[index]);
    const entries = this.steps.map((step) => ahead.get(step) ?? exit);
    return [
      [exit.openBlock(), table.openLoop(), blocks.toReversed().map((block) => block.openBlock())],
      Label.jumpByIndex(this.current, entries, exit),
      steps.map((step): Code => [END, () => ahead.delete(step), bodies.get(step) ?? []]),
      [END, END],
    ];
  }

  /** A binary search, which is written when the module is encoded and all the returns are known. */
  private writeReturns(f: FunctionWriter): void {
    const [resume] = f.parameters;
    const search = (returns: [number, number][]): Code => {
      if (returns.length <= 1)
        return returns.map(([address, label]) => when(i32.eq(resume, address), returning(label)));
      const [low, high] = [returns.slice(0, returns.length >> 1), returns.slice(returns.length >> 1)];
      return [when(i32.lt_s(resume, high[0][0]), search(low), returning(-1)), search(high)];
    };
    f.write([(out) => out.write(search([...this.returns].sort(([a], [b]) => a - b)))], returning(-1));
  }
}

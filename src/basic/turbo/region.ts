import type { WasmMemory } from '../../common/web-assembly.ts';
import { BasicError } from '../errors.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Region, Step } from '../runtime/step.ts';
import { ExpressionWriter } from './expressions.ts';
import { Jumps } from './jumps.ts';
import { ModuleWriter } from './module-writer.ts';
import { writeStatement } from './statements.ts';
import { StepWriter, UNTRANSLATABLE } from './step-writer.ts';
import { type Code, i32, returning, when } from './wasm.ts';

/** A larger region would keep the page waiting while it is written. */
const MOST_STEPS = 500;
/** The function gives the time that is left, and in these lowest bits the label of the step that it stopped before. */
const LABEL_BITS = 10;

/**
 * Writes the steps that can be reached from a hot one as a single WebAssembly function, which does to RAM and the clock
 * exactly what they would. It returns at a step that has no translation, that bails out, or that there is no time for.
 */
export class RegionWriter {
  private readonly runtime: Runtime;
  private readonly module = new ModuleWriter();
  /** Takes the label of the first step, and the microseconds that it may use. */
  private readonly f = this.module.add({ takes: ['i32', 'i32'], gives: 'i32' });
  private readonly jumps: Jumps;
  private readonly bodies = new Map<Step, Code>();

  constructor(runtime: Runtime) {
    this.runtime = runtime;
    this.jumps = new Jumps(runtime.code, this.f, this.f.parameters[0]);
  }

  /** Gives the function to every step that it holds. Returns false if the seed itself has no translation. */
  translate(seed: Step, ram: WasmMemory): boolean {
    const { jumps, bodies } = this;
    if (!this.writeStep(seed)) return false;
    // The list grows as the steps are written.
    for (let label = 1; label < jumps.steps.length && jumps.steps.length < MOST_STEPS; label++) {
      const step = jumps.steps[label];
      if (this.writeStep(step) || step.origin.routine !== 0) continue;
      for (const follower of [step.next, step.target]) if (follower) jumps.labelOf(follower);
    }
    const region = this.build(ram);
    for (const step of bodies.keys()) {
      step.region = region;
      step.label = jumps.labelOf(step);
    }
    return true;
  }

  private writeStep(step: Step): boolean {
    const { runtime, f, jumps } = this;
    const [current, timeLeft] = f.parameters;
    const w = new StepWriter(runtime, f, jumps.exit, step.tick === 0 ? [] : timeLeft.set(i32.sub(timeLeft, 1)));
    f.lines = [current.set(jumps.labelOf(step))];
    w.bailIf(i32.eqz(timeLeft));
    try {
      f.scope(() => writeStatement({ step, w, e: new ExpressionWriter(w, step.origin), jumps, timeLeft }));
    } catch (thrown) {
      if (thrown === UNTRANSLATABLE || thrown instanceof BasicError) return false;
      throw thrown;
    }
    this.bodies.set(step, f.lines);
    return true;
  }

  private build(ram: WasmMemory): Region {
    const { runtime, f, jumps } = this;
    const { cpu, state } = runtime;
    const { steps } = jumps;
    const [current, timeLeft] = f.parameters;
    const result = returning(i32.or(i32.shl(timeLeft, LABEL_BITS), current));
    const isStackPoked = i32.le_s(i32.load16_u(state.stackPointer.address), state.stack);
    f.lines = [when(isStackPoked, result), jumps.join(this.bodies), result];
    const run = this.module.instantiate(ram);
    return (label) => {
      const end = runtime.fastLoopEnd;
      const outcome = run(label, end - cpu.clock);
      cpu.clock = end - (outcome >> LABEL_BITS);
      return steps[outcome & ((1 << LABEL_BITS) - 1)];
    };
  }
}

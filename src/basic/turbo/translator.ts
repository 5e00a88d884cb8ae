import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { RegionWriter } from './region.ts';

/** Each translation raises the bar for the next, so that a program that keeps changing itself stays with closures. */
const THRESHOLD_GROWTH = 1.5;

/** Counts the steps that turbo has to interpret, and when there have been enough, translates from the latest one. */
export class Translator {
  /** False leaves everything to closures, as a host does that forbids making code. */
  isEnabled = true;
  /** Interpreting this many steps takes about as long as translating a small region. */
  firstThreshold = 2000;
  /** How many regions have been made. */
  count = 0;

  private readonly runtime: Runtime;
  private interpreted = 0;
  private threshold = this.firstThreshold;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** To be called once the step has run, so that its names and lines have been looked up. */
  noteInterpreted(step: Step): void {
    if (step.mayTranslate && ++this.interpreted >= this.threshold) this.translate(step);
  }

  /** For a program that starts afresh. */
  reset(): void {
    this.interpreted = 0;
    this.threshold = this.firstThreshold;
  }

  private translate(step: Step): void {
    const { code, memory } = this.runtime;
    if (code.isStale || memory.areReadsWatched) return;
    try {
      step.mayTranslate =
        this.isEnabled && !!memory.wasm && new RegionWriter(this.runtime).translate(step, memory.wasm);
    } catch (error) {
      // A content security policy refuses with a CompileError, and an older browser's main thread with a RangeError.
      if (!(error instanceof Error && ['CompileError', 'RangeError'].includes(error.name))) throw error;
      this.isEnabled = false;
      return;
    }
    if (!step.mayTranslate) return;
    this.count++;
    this.interpreted = 0;
    this.threshold = Math.round(this.threshold * THRESHOLD_GROWTH);
  }
}

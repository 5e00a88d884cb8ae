import { ENTRY } from '../firmware/entries.ts';
import type { Firmware } from '../firmware/firmware.ts';
import { libraryOf } from './compiler/family.ts';
import { BasicDebugger } from './debugger.ts';
import { entryPoints } from './entry-points.ts';
import { BasicError, ERROR } from './errors.ts';
import { isAtPrompt } from './program-memory.ts';
import { Suspension } from './runtime/call-log.ts';
import { Runtime } from './runtime/runtime.ts';
import { Jump, type Step } from './runtime/step.ts';
import { STACK_TOP } from './runtime/workspace.ts';
import { raiseError } from './statements/error-handling.ts';
import { FAMILIES } from './statements/families.ts';
import { resumeAtWend } from './statements/loops.ts';
import { startUp } from './statements/resets.ts';
import { Translator } from './turbo/translator.ts';

/** The ways out of BASIC's traps, in the order of the addresses that follow each in roms/basic/basic.asm. */
const [GO_ON, AFTER_FIRMWARE, CALL_MACHINE_CODE] = [0, 1, 2];

/**
 * After doing this many of the real ROM's microseconds of heavy work, turbo rests until the next interrupt. A loop of
 * FILLs would otherwise take the host seconds for each frame, and ESC is read once a frame.
 */
const MOST_WORK_AT_ONCE = 6_000_000;

const SAVED_STEP_SIZE = 4;

const LIBRARY = libraryOf(FAMILIES);

/** Locomotive BASIC. Each trap runs steps until the next interrupt may come, or the Z80 is needed. */
export class Basic {
  readonly runtime: Runtime;
  readonly debugger: BasicDebugger;
  readonly translator: Translator;

  /** The step that is running or is next. It lasts for one trap. */
  private step!: Step;

  constructor(firmware: Firmware) {
    const runtime = new Runtime(firmware, LIBRARY);
    const { cpu, log, state } = runtime;
    this.runtime = runtime;
    this.debugger = new BasicDebugger(runtime);
    this.translator = new Translator(runtime);
    firmware.traps.add({
      ...entryPoints(runtime, (step) => this.run(step)),
      BASIC_START: () => this.run(startUp(runtime, cpu.de, cpu.hl)),
      BASIC_GO_ON: () => this.run(this.savedStep()),
      BASIC_AFTER_FIRMWARE: () => {
        if (isAtPrompt(runtime.system.cpc)) this.translator.reset();
        log.popFromStack();
        runtime.strings.heightAtStep = cpu.pop();
        runtime.strings.releaseDownTo(runtime.strings.heightAtStep);
        if (cpu.sp === STACK_TOP - SAVED_STEP_SIZE)
          [state.stepIndex.value, state.routine.value] = [cpu.pop(), cpu.pop()];
        this.run(this.savedStep());
      },
    });
  }

  private savedStep(): Step {
    const { code, state, line } = this.runtime;
    code.refresh();
    return code.find({ routine: state.routine.value, line, anchor: state.statement.value }, state.stepIndex.value);
  }

  private run(first: Step): void {
    const { runtime } = this;
    const { cpu, system } = runtime;
    cpu.sp = STACK_TOP;
    system.uncharged = 0;
    this.step = first;
    // One step is always run, even if the Z80 is being run an instruction at a time.
    for (let mustRun = true; ; mustRun = false) {
      try {
        const wayOut = this.runSteps(mustRun);
        this.save(this.step);
        system.branch(wayOut);
        return;
      } catch (thrown) {
        runtime.stack.borrowed = 0;
        runtime.strings.parameters.length = 0;
        if (thrown instanceof Suspension) {
          this.callFirmware(this.step, thrown.entry);
          return;
        }
        this.step = this.recoverFrom(thrown, this.step);
      }
    }
  }

  /** Gives the way out of the trap. */
  private runSteps(mustRunFirst: boolean): number {
    const { cpu, log, stack, system } = this.runtime;
    for (let mustRun = mustRunFirst; log.isReplaying || this.beginStep(mustRun); mustRun = false) {
      const isCareful = stack.isNearlyFull;
      if (isCareful) stack.need(this.step.stackNeed);
      if (system.turbo && !isCareful && !this.needsChecks) this.runFastLoop();
      else this.runOneStep();
      log.clear();
      if (system.uncharged > MOST_WORK_AT_ONCE) system.delay(Math.max(0, cpu.deadline - cpu.clock));
      if (this.runtime.takeMachineCodeCall()) return CALL_MACHINE_CODE;
    }
    return GO_ON;
  }

  /** An event that has come in the middle of a statement is served before the next one. */
  private get needsChecks(): boolean {
    const { log, events } = this.runtime;
    return log.isReplaying || this.debugger.isWatching || events.pollSynchronous();
  }

  /** Looks at the caches, the clock, events and breakpoints, and takes the step's time. False ends the trap instead. */
  private beginStep(mustRun: boolean): boolean {
    const { runtime } = this;
    const { cpu, code, system } = runtime;
    if (code.refresh()) this.step = code.find(this.step.origin, this.step.index);
    if (cpu.clock >= cpu.deadline && !mustRun) return false;
    runtime.publish(this.step.origin);
    if (this.step.tick !== 0 && runtime.events.pollSynchronous()) this.step = code.routine('EVENTS');
    else if (this.debugger.isWatching && this.debugger.stopsAt(this.step)) return false;
    system.delay(system.turbo ? this.step.tick : this.step.cost);
    return true;
  }

  private runOneStep(): void {
    const { runtime, step } = this;
    runtime.leaveFastLoop();
    this.step = step.run() ?? step.next ?? runtime.code.next(step);
  }

  /** Turbo: steps follow each other unchecked until the next interrupt may come, or one of them leaves the loop. */
  private runFastLoop(): void {
    const { runtime, translator } = this;
    const { cpu, code, log } = runtime;
    let { step } = this;
    runtime.enterFastLoop();
    try {
      for (;;) {
        const next = step.run() ?? step.next ?? code.next(step);
        translator.noteInterpreted(step);
        step = next;
        if (step.region && cpu.clock < runtime.fastLoopEnd) step = step.region(step.label);
        if (cpu.clock >= runtime.fastLoopEnd) return;
        log.clear();
        cpu.clock += step.tick;
      }
    } finally {
      this.step = step;
    }
  }

  private save({ origin, index }: Step): void {
    const { state } = this.runtime;
    this.runtime.publish(origin);
    state.routine.value = origin.routine;
    state.stepIndex.value = index;
  }

  private callFirmware(step: Step, entry: number): void {
    const { cpu, log, system, strings } = this.runtime;
    this.save(step);
    // A file may be loaded over the scratch bytes that hold the saved step, which a CPC does not miss.
    if (entry === ENTRY.CAS_IN_DIRECT) for (const word of [step.origin.routine, step.index]) cpu.push(word);
    cpu.push(step.part === 0 ? 0 : strings.heightAtStep);
    log.pushOnStack();
    log.clear();
    system.branch(AFTER_FIRMWARE);
    system.call(entry);
  }

  private recoverFrom(thrown: unknown, step: Step): Step {
    const { runtime } = this;
    runtime.log.clear();
    runtime.publish(step.origin);
    if (thrown instanceof Jump) return thrown.step;
    // A pointer poked out of memory, or brackets nested past the host's stack.
    const error = thrown instanceof RangeError ? new BasicError(ERROR.MEMORY_FULL) : thrown;
    if (!(error instanceof BasicError)) throw error;
    resumeAtWend(runtime, step);
    this.debugger.noteError(error, step);
    // Even in turbo, so that a program that only fails still lets time pass.
    runtime.system.delay(1);
    return raiseError(runtime, error);
  }
}

import type { Expression, Statement, StatementOf } from '../grammar/tree.ts';
import { CALLER, FOR_FRAME, FRAME_SIZE, GOSUB_FRAME, SIZE_FIELD, WHILE_FRAME } from '../runtime/frames.ts';
import { MAX_INTEGER, MIN_INTEGER } from '../runtime/integers.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Region, Step } from '../runtime/step.ts';
import { SIZE } from '../runtime/variables.ts';
import { fromStoredLine, toStoredLine } from '../runtime/workspace.ts';
import { nextPositions } from '../statements/loop-ends.ts';
import { ExpressionWriter } from './expressions.ts';
import { addReals, readReal, writeReal } from './reals.ts';
import { js, type Source, Writer } from './source.ts';

/** In characters. Hosts do not optimise a function that is much larger. */
const LARGEST_REGION = 60_000;

const nameOf = (statement: Statement): string => (statement.kind === 'command' ? statement.name : statement.kind);

/**
 * Writes the steps that have run from a hot one as a single function, a `case` to each step. It does to RAM and the
 * clock exactly what the steps would. It handles a statement's usual course, and calls the step itself for any other.
 */
export class RegionWriter {
  private readonly runtime: Runtime;
  private readonly w = new Writer();
  private readonly steps: Step[] = [];
  private readonly pending: Step[] = [];
  /** By the address that a RETURN goes back to. */
  private readonly returns = new Map<number, Step>();

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** Gives the function to every step that it holds. `onThrow` is told which step threw. */
  translate(seed: Step, onThrow: (step: Step) => void): void {
    const { w, steps, runtime } = this;
    this.goTo(seed);
    const written = new Set<Step>();
    for (let step = this.pending.pop(); step && w.length < LARGEST_REGION; step = this.pending.pop()) {
      if (written.has(step) || (step !== seed && !hasRun(step))) continue;
      written.add(step);
      const label = steps.indexOf(step);
      w.write(js`case ${label}: { if (cpu.clock >= runtime.limit) return ${w.use(step)};`);
      if (step.tick !== 0) w.write(js`cpu.clock++;`);
      this.writeStep(step);
      w.write(js`}`);
    }
    const returns = [...this.returns].map(([resume, step]) => js`case ${resume}: ${this.goTo(step)}`);
    const region: Region = w.build(
      (lines) => js`function region(label) {
        const runtime = ${w.use(runtime)}, cpu = ${w.use(runtime.cpu)}, ram = ${w.use(runtime.ram)};
        const view = ${w.use(runtime.view)}, strings = ${w.use(runtime.strings)}, steps = ${w.use(steps)};
        let resume = 0, line = 0;
        try {
          for (;;) switch (label) {
            ${lines}
            case -1: switch (resume) { ${returns} default: return runtime.code.after(${w.use(fromStoredLine)}(line), resume); }
            default: return steps[label];
          }
        } catch (thrown) {
          ${w.use(onThrow)}(steps[label]);
          throw thrown;
        }
      }`,
    );
    for (const step of written) {
      step.region = region;
      step.label = steps.indexOf(step);
    }
  }

  private goTo(step: Step): Source {
    if (!this.steps.includes(step)) this.steps.push(step);
    this.pending.push(step);
    return js`label = ${this.steps.indexOf(step)}; continue;`;
  }

  /** Goes on as when the step does not jump. */
  private goOn(step: Step): Source {
    return this.goTo(step.next ?? this.runtime.code.next(step));
  }

  private writeStep(step: Step): void {
    const { w } = this;
    const { statement } = step;
    if (statement && !statement.fault && this.writeStatement(step, statement)) return;
    const target = w.define(js`${w.use(step.run)}()`);
    if (step.target) w.write(js`if (${target} === ${w.use(step.target)}) { ${this.goTo(step.target)} }`);
    w.write(js`if (${target} !== undefined) return ${target};`);
    w.write(this.goOn(step));
  }

  /** Returns whether what it wrote covers every course. */
  private writeStatement(step: Step, statement: Statement): boolean {
    const { w } = this;
    const expressions = new ExpressionWriter(w, this.runtime, step.origin);
    switch (nameOf(statement)) {
      case 'empty':
      case 'DATA':
        break;
      case 'REM':
        if (this.runtime.version === '1.0') return false;
        break;
      case 'LET':
        if (!this.writeAssignment(expressions, statement as StatementOf<'LET'>)) return false;
        break;
      case 'GOTO':
      case 'ELSE':
        if (step.target) w.write(this.goTo(step.target));
        return step.target !== undefined;
      case 'IF':
        return this.writeTest(step, expressions, (statement as StatementOf<'IF'>).condition, js``);
      case 'WHILE': {
        if (step.part === 0) return false;
        const leave = js`view.setUint16(${this.pointer}, ${this.top} - ${FRAME_SIZE.WHILE}, true);`;
        w.write(js`runtime.temporariesMark = 0;`);
        return this.writeTest(step, expressions, (statement as StatementOf<'command'>).args[0], leave);
      }
      case 'WEND':
        return this.writeWend(step, statement.end);
      case 'NEXT':
        for (const size of [FRAME_SIZE.INTEGER_FOR, FRAME_SIZE.REAL_FOR]) {
          this.writeNext(step, nextPositions(statement as StatementOf<'NEXT'>)[step.part], size);
        }
        return false;
      case 'GOSUB':
        return this.writeGosub(step, statement.end);
      case 'RETURN':
        return this.writeReturn();
      default:
        return false;
    }
    w.write(this.goOn(step));
    return true;
  }

  private get pointer(): number {
    return this.runtime.state.stackPointer.address;
  }

  private get top(): Source {
    return js`view.getUint16(${this.pointer}, true)`;
  }

  private writeAssignment(expressions: ExpressionWriter, { target, value }: StatementOf<'LET'>): boolean {
    const type = target && this.runtime.variables.typeOf(target);
    const address = target && (type === 'string') === expressions.isString(value) && expressions.address(target);
    if (!address) return false;
    if (type === 'integer') this.w.write(js`view.setInt16(${address}, ${expressions.integer(value)}, true);`);
    else if (type === 'real') writeReal(this.w, address, expressions.any(value));
    else this.w.write(js`strings.assign(${address}, ${expressions.any(value)});`);
    return true;
  }

  private writeTest(
    step: Step,
    expressions: ExpressionWriter,
    condition: Expression | undefined,
    leave: Source,
  ): boolean {
    if (condition === undefined || expressions.isString(condition)) return false;
    const otherwise = step.target ? this.goTo(step.target) : js`return ${this.w.use(step.otherwise)}();`;
    this.w.write(js`if (${expressions.sign(condition)} === 0) { ${leave} ${otherwise} }`);
    this.w.write(this.goOn(step));
    return true;
  }

  private writeWend({ target, targetKey, origin }: Step, position: number): boolean {
    if (target === undefined) return false;
    const end = this.w.define(this.top);
    this.w.write(js`if (ram[${end} + ${SIZE_FIELD}] === ${FRAME_SIZE.WHILE}
      && view.getUint16(${end} + ${WHILE_FRAME.AFTER_WEND}, true) === ${position}
      && view.getUint16(${end} + ${WHILE_FRAME.WHILE}, true) === ${targetKey}) {
      view.setUint16(${this.runtime.state.wend.address}, ${origin.anchor}, true); ${this.goTo(target)} }`);
    return false;
  }

  private writeNext(step: Step, position: number, size: number): void {
    const { w } = this;
    const { target, targetKey } = step;
    if (target === undefined) return;
    const end = w.define(this.top);
    w.write(js`if (ram[${end} + ${SIZE_FIELD}] === ${size} && view.getUint16(${end} + ${FOR_FRAME.NEXT}, true) === ${position}
      && view.getUint16(${end} + ${FOR_FRAME.BODY}, true) === ${targetKey}) {`);
    const address = w.define(js`view.getUint16(${end} - ${size}, true)`);
    const limitAt = w.define(js`${end} - ${size - FOR_FRAME.LIMIT}`);
    let beyond: Source;
    if (size === FRAME_SIZE.INTEGER_FOR) {
      const value = w.define(js`view.getInt16(${address}, true) + view.getInt16(${limitAt} + ${SIZE.integer}, true)`);
      w.write(js`if (${value} >= ${MIN_INTEGER} && ${value} <= ${MAX_INTEGER}) {`);
      w.write(js`view.setInt16(${address}, ${value}, true);`);
      beyond = w.define(js`${value} - view.getInt16(${limitAt}, true)`);
    } else {
      const value = addReals(w, readReal(w, address), readReal(w, js`${limitAt} + ${SIZE.real}`), (result) => result);
      w.write(js`if (${value} - ${value} === 0) {`);
      writeReal(w, address, value);
      beyond = w.define(js`${value} - ${readReal(w, limitAt)}`);
    }
    const sign = js`(${beyond} > 0 ? 1 : ${beyond} < 0 ? -1 : 0)`;
    w.write(js`if (${sign} !== view.getInt8(${end} + ${FOR_FRAME.SIGN})) { ${this.goTo(target)} }`);
    w.write(js`view.setUint16(${this.pointer}, ${end} - ${size}, true); ${this.goOn(step)} } }`);
  }

  private writeGosub({ target, origin }: Step, resume: number): boolean {
    const { w, runtime } = this;
    if (target === undefined) return false;
    const back = runtime.code.after(origin.line, resume);
    this.returns.set(resume, back);
    this.goTo(back);
    const frame = w.define(this.top);
    w.write(js`if (${frame} <= ${runtime.stack.roomyLimit - FRAME_SIZE.GOSUB}) {
      ram[${frame} + ${GOSUB_FRAME.CALLER}] = ${CALLER.GOSUB};
      view.setUint16(${frame} + ${GOSUB_FRAME.RESUME}, ${resume}, true);
      view.setUint16(${frame} + ${GOSUB_FRAME.LINE}, ${toStoredLine(origin.line)}, true);
      ram[${frame} + ${GOSUB_FRAME.SIZE}] = ${FRAME_SIZE.GOSUB};
      view.setUint16(${this.pointer}, ${frame} + ${FRAME_SIZE.GOSUB}, true);
      ${this.goTo(target)} }`);
    return false;
  }

  private writeReturn(): boolean {
    const frame = this.w.define(js`${this.top} - ${FRAME_SIZE.GOSUB}`);
    this.w.write(js`if (ram[${frame} + ${GOSUB_FRAME.SIZE}] === ${FRAME_SIZE.GOSUB} && ram[${frame} + ${GOSUB_FRAME.CALLER}] === ${CALLER.GOSUB}) {
      view.setUint16(${this.pointer}, ${frame}, true);
      resume = view.getUint16(${frame} + ${GOSUB_FRAME.RESUME}, true);
      line = view.getUint16(${frame} + ${GOSUB_FRAME.LINE}, true);
      label = -1; continue; }`);
    return false;
  }
}

/** What has never run is left to the interpreter, which first has names and lines to look up. */
const hasRun = ({ origin, next, target }: Step): boolean => origin.routine === 0 && (next ?? target) !== undefined;

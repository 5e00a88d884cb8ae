// The statements that have a translation. Each ends in a jump.
import type { Command } from '../compiler/family.ts';
import { endOfLine } from '../grammar/scan.ts';
import type { LineReference, Statement, StatementOf } from '../grammar/tree.ts';
import { CALLER, FRAME_SIZE, GOSUB_FRAME } from '../runtime/frames.ts';
import type { Step } from '../runtime/step.ts';
import { LONGEST_STRING } from '../runtime/strings.ts';
import { toStoredLine } from '../runtime/workspace.ts';
import { MARK } from '../tokens/table.ts';
import type { ExpressionWriter } from './expressions.ts';
import { findGosub, pushFrame, roomForFrame, setStackTop } from './frames.ts';
import { isSystem } from './functions.ts';
import type { Jumps } from './jumps.ts';
import { writeFor, writeNext, writeWend, writeWhile } from './loops.ts';
import { constant, holds } from './numbers.ts';
import { giveUp, type StepWriter } from './step-writer.ts';
import { smaller } from './strings.ts';
import { type Code, i32, when } from './wasm.ts';

export interface StatementContext {
  readonly step: Step;
  readonly w: StepWriter;
  readonly e: ExpressionWriter;
  readonly jumps: Jumps;
  /** The microseconds that remain of the fast loop's time. */
  readonly timeLeft: Code;
}

function writeNothing({ w, step, jumps }: StatementContext): void {
  w.commit();
  w.write(jumps.after(step));
}

function writeComment(context: StatementContext, { start, end }: Statement): void {
  const { ram, version } = context.w.runtime;
  if (endOfLine(ram, start, version) !== end) giveUp();
  writeNothing(context);
}

function writeAssignment({ w, e, step, jumps }: StatementContext, { target, value }: StatementOf<'LET'>): void {
  const variable = target ?? giveUp();
  const type = w.runtime.variables.typeOf(variable);
  const address = e.address(variable);
  const stored = e.prepare(e.any(value), type);
  w.commit();
  e.store(address, type, stored);
  w.write(jumps.after(step));
}

function writeMidAssignment({ w, e, step, jumps }: StatementContext, statement: StatementOf<'MID$'>): void {
  const { strings } = e;
  const target = e.text(statement.target);
  w.bailIf(i32.eqz(strings.isInHeap(target)));
  const start = i32.sub(e.integer(statement.position, 1, LONGEST_STRING), 1);
  const most = statement.length ? e.byte(statement.length) : LONGEST_STRING;
  const source = e.text(statement.value);
  strings.release(source);
  w.bailIf(i32.ge_s(start, target.length));
  w.commit();
  const length = w.int(smaller(w.int(smaller(most, source.length)), i32.sub(target.length, start)));
  strings.writeEach(i32.add(target.address, start), length, (index) => i32.load8_u(i32.add(source.address, index)));
  w.write(jumps.after(step));
}

function writePoke({ w, e, step, jumps, timeLeft }: StatementContext, { args }: Command): void {
  const { runtime } = w;
  const { cpu, memory, state } = runtime;
  const [address, byte] = [e.word(args[0]), e.byte(args[1])];
  const first = state.beforeProgram.value;
  const afterProgram = Math.max(state.variablesStart.value, state.programEnd.value);
  w.bailIf(i32.or(isSystem(address), i32.lt_u(i32.sub(address, first), afterProgram - first)));
  w.commit();
  // The video needs the time, to draw what the beam has passed.
  const poke = (at: number, value: number, left: number): undefined => {
    cpu.clock = runtime.fastLoopEnd - left;
    memory.write(at, value);
  };
  w.write(w.call({ takes: ['i32', 'i32', 'i32'], run: poke }, address, byte, timeLeft), jumps.after(step));
}

function writeIf({ w, e, step, jumps }: StatementContext, { condition }: StatementOf<'IF'>): void {
  const hasFailed = holds('=', e.sign(condition), constant(0));
  w.commit();
  w.write(when(hasFailed, jumps.otherwise(step)), jumps.after(step));
}

/** For GOTO and ELSE. */
function writeJump({ w, step, jumps }: StatementContext): void {
  w.commit();
  w.write(jumps.to(step.target ?? giveUp()));
}

function pushGosub({ w, step, jumps }: StatementContext, end: Code, resume: number): Code {
  const { line } = step.origin;
  jumps.addReturn(resume, w.runtime.code.after(line, resume));
  return [
    i32.store8(end, GOSUB_FRAME.CALLER - FRAME_SIZE.GOSUB, CALLER.GOSUB),
    i32.store16(end, GOSUB_FRAME.RESUME - FRAME_SIZE.GOSUB, resume),
    i32.store16(end, GOSUB_FRAME.LINE - FRAME_SIZE.GOSUB, toStoredLine(line)),
    pushFrame(w, end, FRAME_SIZE.GOSUB),
  ];
}

function writeGosub(context: StatementContext, { end }: Statement): void {
  const { w, step, jumps } = context;
  const frameEnd = roomForFrame(w, FRAME_SIZE.GOSUB);
  w.commit();
  const jump = jumps.to(step.target ?? giveUp());
  w.write(pushGosub(context, frameEnd, end), jump);
}

function writeOn(context: StatementContext, { kind, selector, targets, end }: StatementOf<'ON GOTO'>): void {
  const { w, e, step, jumps } = context;
  const { ram, program, code } = w.runtime;
  const choice = e.byte(selector);
  // The interpreter writes a line's address in the token when it first goes there.
  const isResolved = ({ start }: LineReference): boolean => ram[start] === MARK.LINE_ADDRESS;
  for (const [index, target] of targets.entries()) if (!isResolved(target)) w.bailIf(i32.eq(choice, index + 1));
  const push = kind === 'ON GOSUB' ? pushGosub(context, roomForFrame(w, FRAME_SIZE.GOSUB), end) : [];
  w.commit();
  w.write(when(i32.lt_u(i32.sub(choice, 1), targets.length), push));
  for (const [index, target] of targets.entries()) {
    if (isResolved(target)) w.write(when(i32.eq(choice, index + 1), jumps.to(code.line(program.resolve(target)))));
  }
  w.write(jumps.after(step));
}

function writeReturn({ w, step, jumps }: StatementContext): void {
  if (step.target) jumps.addReturn(step.targetKey, step.target);
  const end = findGosub(w);
  w.bailIf(i32.eqz(end));
  const frame = w.int(i32.sub(end, FRAME_SIZE.GOSUB));
  w.bailIf(i32.ne(i32.load8_u(frame, GOSUB_FRAME.CALLER), CALLER.GOSUB));
  const label = w.int(jumps.labelOfReturn(i32.load16_u(frame, GOSUB_FRAME.RESUME)));
  w.bailIf(i32.lt_s(label, 0));
  w.commit();
  w.write(setStackTop(w, frame), jumps.toLabel(label));
}

const STATEMENTS: Readonly<Record<string, ((context: StatementContext, statement: never) => void) | undefined>> = {
  empty: writeNothing,
  DATA: writeNothing,
  REM: writeComment,
  LET: writeAssignment,
  MID$: writeMidAssignment,
  POKE: writePoke,
  IF: writeIf,
  ELSE: writeJump,
  GOTO: writeJump,
  GOSUB: writeGosub,
  'ON GOTO': writeOn,
  'ON GOSUB': writeOn,
  RETURN: writeReturn,
  FOR: writeFor,
  NEXT: writeNext,
  WHILE: writeWhile,
  WEND: writeWend,
};

/** Gives up if the step has no translation. */
export function writeStatement(context: StatementContext): void {
  const { step, e } = context;
  const { statement } = step;
  if (statement === undefined || statement.fault) giveUp();
  const write = STATEMENTS[statement.kind === 'command' ? statement.name : statement.kind] ?? giveUp();
  write(context, statement as never);
  // After bailing out, a PEEK would find in the free memory a string that was made later in the step.
  if (e.strings.hasTemporaries || (e.hasPeeked && e.strings.hasReserved)) giveUp();
}

// FOR and WHILE, as statements/loops.ts runs them.
import type { Command } from '../compiler/family.ts';
import type { Expression, StatementOf } from '../grammar/tree.ts';
import { FOR_FRAME, FRAME_SIZE, WHILE_FRAME } from '../runtime/frames.ts';
import { SIZE } from '../runtime/variables.ts';
import { toStoredLine } from '../runtime/workspace.ts';
import { findNext, findWend, nextPositions } from '../statements/loop-ends.ts';
import {
  dropFrame,
  findFor,
  findWhile,
  pushFrame,
  roomForFrame,
  setStackTop,
  sizeOfFrame,
  stackTop,
} from './frames.ts';
import {
  constant,
  convert,
  faultySign,
  holds,
  loadNumber,
  type NumberType,
  type Numeric,
  operate,
  order,
  storeNumber,
} from './numbers.ts';
import type { StatementContext } from './statements.ts';
import { giveUp } from './step-writer.ts';
import { i32, when } from './wasm.ts';

/** Only a loop that has run is translated: the first search for its NEXT may create variables. */
function typeOfLoop(frameSize: number): NumberType {
  if (frameSize === 0) giveUp();
  return frameSize === FRAME_SIZE.INTEGER_FOR ? 'integer' : 'real';
}

export function writeFor({ w, e, step, jumps }: StatementContext, statement: StatementOf<'FOR'>): void {
  const { runtime } = w;
  const { frameSize: size, origin } = step;
  const type = typeOfLoop(size);
  const address = e.address(statement.variable ?? giveUp());
  const next = findNext(runtime, origin.line, statement.start);
  if (typeof address !== 'number' || (next.variable && e.address(next.variable) !== address)) giveUp();
  w.write(dropFrame(w, findFor(w, next.position)));
  const end = roomForFrame(w, size);
  const bound = (expression: Expression): Numeric => convert(w, e.number(expression), type);
  const [first, limit] = [bound(statement.from), bound(statement.to)];
  const stride = statement.step ? bound(statement.step) : constant(1);
  const isFaulty = type === 'integer' && runtime.traits.losesSignOfIntegers;
  const sign = isFaulty ? faultySign(w, stride).code : w.int(order(stride, constant(0)));
  const isOver = w.int(i32.eq(order(first, limit), sign));
  const endsItsNext = next.index === next.positions.length - 1;
  if (!endsItsNext) w.bailIf(isOver);

  w.commit();
  storeNumber(w, address, 0, type, first);
  if (endsItsNext) {
    const after = runtime.code.find({ routine: 0, line: next.line, anchor: next.anchor }, next.positions.length);
    w.write(when(isOver, jumps.to(after)));
  }
  storeNumber(w, end, FOR_FRAME.LIMIT - size, type, limit);
  storeNumber(w, end, FOR_FRAME.LIMIT + SIZE[type] - size, type, stride);
  w.write(
    i32.store16(end, FOR_FRAME.VARIABLE - size, address),
    i32.store8(end, FOR_FRAME.SIGN, sign),
    i32.store16(end, FOR_FRAME.BODY, statement.end),
    i32.store16(end, FOR_FRAME.LINE, toStoredLine(origin.line)),
    i32.store16(end, FOR_FRAME.AFTER_NEXT, next.variable?.end ?? next.position),
    i32.store16(end, FOR_FRAME.NEXT, next.position),
    pushFrame(w, end, size),
    jumps.after(step),
  );
}

export function writeNext({ w, step, jumps }: StatementContext, statement: StatementOf<'NEXT'>): void {
  const { frameSize: size, target, targetKey } = step;
  const type = typeOfLoop(size);
  const end = findFor(w, nextPositions(statement)[step.part] ?? giveUp());
  w.bailIf(i32.eqz(end));
  w.bailIf(i32.ne(sizeOfFrame(end), size));
  w.bailIf(i32.ne(i32.load16_u(end, FOR_FRAME.BODY), targetKey));
  const frame = w.int(i32.sub(end, size));
  const address = w.int(i32.load16_u(frame, FOR_FRAME.VARIABLE));
  const stride = loadNumber(w, frame, FOR_FRAME.LIMIT + SIZE[type], type);
  const value = convert(w, operate(w, '+', loadNumber(w, address, 0, type), stride), type);

  w.commit();
  storeNumber(w, address, 0, type, value);
  const goesOn = i32.ne(order(value, loadNumber(w, frame, FOR_FRAME.LIMIT, type)), i32.load8_s(end, FOR_FRAME.SIGN));
  w.write(when(goesOn, setStackTop(w, end), jumps.to(target ?? giveUp())), setStackTop(w, frame), jumps.after(step));
}

export function writeWhile(context: StatementContext, command: Command): void {
  if (context.step.part === 0) writeWhileEntry(context, command);
  else writeWhileTest(context, command);
}

function writeWhileEntry({ w, step, jumps }: StatementContext, { start }: Command): void {
  const { position } = findWend(w.runtime, step.origin.line, start);
  w.write(dropFrame(w, findWhile(w, position)));
  const end = roomForFrame(w, FRAME_SIZE.WHILE);
  w.commit();
  w.write(
    i32.store16(w.runtime.state.wend.address, 0, 0),
    i32.store16(end, WHILE_FRAME.LINE, toStoredLine(step.origin.line)),
    i32.store16(end, WHILE_FRAME.AFTER_WEND, position),
    i32.store16(end, WHILE_FRAME.WHILE, start),
    pushFrame(w, end, FRAME_SIZE.WHILE),
    jumps.after(step),
  );
}

function writeWhileTest({ w, e, step, jumps }: StatementContext, { args }: Command): void {
  const hasFailed = holds('=', e.sign(args[0]), constant(0));
  w.bailIf(i32.le_s(stackTop(w), w.runtime.state.stack + FRAME_SIZE.WHILE));
  w.commit();
  const leave = setStackTop(w, i32.sub(stackTop(w), FRAME_SIZE.WHILE));
  w.write(when(hasFailed, leave, jumps.otherwise(step)), jumps.after(step));
}

export function writeWend({ w, step, jumps }: StatementContext, { end: position }: Command): void {
  const end = findWhile(w, position);
  w.bailIf(i32.eqz(end));
  w.bailIf(i32.ne(i32.load16_u(end, WHILE_FRAME.WHILE), step.targetKey));
  w.commit();
  w.write(
    setStackTop(w, end),
    i32.store16(w.runtime.state.wend.address, 0, step.origin.anchor),
    jumps.to(step.target ?? giveUp()),
  );
}

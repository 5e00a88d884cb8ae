// The searches of runtime/stack.ts. Each gives the end of a frame, or 0.
import { FOR_FRAME, FRAME_SIZE, SIZE_FIELD, WHILE_FRAME } from '../runtime/frames.ts';
import type { Helper, Local } from './module-writer.ts';
import type { StepWriter } from './step-writer.ts';
import { type Code, i32, type Operand, repeatWhile, returning, when } from './wasm.ts';

export const sizeOfFrame = (end: Code): Code => i32.load8_u(end, SIZE_FIELD);

export const stackTop = ({ runtime }: StepWriter): Code => i32.load16_u(runtime.state.stackPointer.address);

export const setStackTop = ({ runtime }: StepWriter, address: Operand): Code =>
  i32.store16(runtime.state.stackPointer.address, 0, address);

/** `stopsAt` is the largest size of frame that the search does not go past. */
function search(stopsAt: number, matches: (end: Code, key: Operand) => Code): (w: StepWriter, key?: number) => Local {
  const helper: Helper = {
    takes: ['i32', 'i32', 'i32'],
    gives: 'i32',
    write(f, end, bottom, key) {
      const goesOn = i32.and(i32.gt_s(end, bottom), i32.gt_s(sizeOfFrame(end), stopsAt));
      f.write(repeatWhile(goesOn, when(matches(end, key), returning(end)), end.set(i32.sub(end, sizeOfFrame(end)))));
      f.write(returning(0));
    },
  };
  return (w, key = 0) => {
    const end = w.int(stackTop(w));
    // The frame is nearly always the top one, which spares the call.
    const isOnTop = i32.and(i32.gt_s(sizeOfFrame(end), stopsAt), matches(end, key));
    w.write(when(i32.eqz(isOnTop), end.set(w.call(helper, end, w.runtime.state.stack, key))));
    return end;
  };
}

export const findGosub = search(0, (end) => i32.eq(sizeOfFrame(end), FRAME_SIZE.GOSUB));

export const findFor = search(FRAME_SIZE.GOSUB, (end, next) =>
  i32.and(i32.ne(sizeOfFrame(end), FRAME_SIZE.WHILE), i32.eq(i32.load16_u(end, FOR_FRAME.NEXT), next)),
);

export const findWhile = search(FRAME_SIZE.GOSUB, (end, afterWend) =>
  i32.and(i32.eq(sizeOfFrame(end), FRAME_SIZE.WHILE), i32.eq(i32.load16_u(end, WHILE_FRAME.AFTER_WEND), afterWend)),
);

/** Gives the end that a new frame will have. Bails out if the stack would be nearly full. */
export function roomForFrame(w: StepWriter, size: number): Local {
  const end = w.int(i32.add(stackTop(w), size));
  w.bailIf(i32.gt_s(end, w.runtime.stack.nearlyFullAbove));
  return end;
}

export const pushFrame = (w: StepWriter, end: Code, size: number): Code => [
  i32.store8(end, SIZE_FIELD, size),
  setStackTop(w, end),
];

/** Drops a loop that was left by a jump and is now begun again. It may precede bailing out: a second run finds none. */
export const dropFrame = (w: StepWriter, end: Code): Code => when(end, setStackTop(w, i32.sub(end, sizeOfFrame(end))));

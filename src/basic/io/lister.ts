import type { Compiler } from '../compiler/compiler.ts';
import { ERROR, fail } from '../errors.ts';
import type { Step } from '../runtime/step.ts';
import { SPACE } from '../tokens/characters.ts';
import { listLine } from '../tokens/list.ts';
import { LINE_HEADER_LENGTH } from '../tokens/program.ts';
import { LF, SHOW_SYMBOL } from './control-codes.ts';
import { IO_COSTS, listingCost } from './costs.ts';
import { pauseOnEscape } from './escape.ts';
import type { StreamOutput } from './output.ts';
import { LAST_WINDOW } from './streams.ts';

const LONGEST_LINE = 255;

/** Adds the steps that list the lines from one number to another on the selected stream. */
export function listLines(c: Compiler, output: StreamOutput, first: () => number, last: () => number): void {
  const { runtime, ram, state, version } = c;
  const { program } = runtime;
  const line = c.local();
  const next = c.local();

  c.step(() => {
    line.value = program.findFrom(first());
  });
  const startLine = c.step(() => (program.isLine(line.value) ? undefined : done));
  pauseOnEscape(c);
  c.step(() => {
    const number = program.numberOf(line.value);
    if (number > last()) return done;
    const tokens = line.value + LINE_HEADER_LENGTH;
    const { text, complete } = listLine(ram, tokens, { version });
    if (!complete) fail(ERROR.SYNTAX);
    const shown = `${number} ${text}`.slice(0, LONGEST_LINE);
    for (let index = 0; index <= shown.length; index++) ram[state.lineBuffer + index] = shown.charCodeAt(index) || 0;
    runtime.charge(
      listingCost(IO_COSTS[runtime.edition], ram, tokens) + shown.length * IO_COSTS[runtime.edition].listCharacter,
    );
    next.value = state.lineBuffer;
    line.value = program.after(line.value);
    return undefined;
  });
  // A control code must not act on the screen, and a line feed elsewhere needs its carriage return.
  const nextPiece = c.step(() => {
    const start = next.value;
    let end = start;
    while (ram[end] >= SPACE) end++;
    const code = ram[start];
    if (end > start) output.queueBytes(start, end - start);
    else if (state.outputStream.value <= LAST_WINDOW) output.queueText(String.fromCharCode(SHOW_SYMBOL, code));
    else output.queueText(code === LF ? '\n\r' : String.fromCharCode(code));
    next.value = Math.max(end, start + 1);
  });
  output.flush();
  c.step(() => (ram[next.value] === 0 ? undefined : nextPiece));
  output.writeNewLine();
  c.step(() => startLine);
  const done: Step = c.step(() => {});
}

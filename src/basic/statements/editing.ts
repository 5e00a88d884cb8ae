// LIST, DELETE and RENUM. Each of them ends at the prompt.
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { ERROR, fail } from '../errors.ts';
import { endOfToken } from '../grammar/scan.ts';
import { IO_COSTS } from '../io/costs.ts';
import { limitsOf, limitsToDelete } from '../io/line-range.ts';
import { listLines } from '../io/lister.ts';
import { StreamOutput } from '../io/output.ts';
import { enterStream, FILE } from '../io/streams.ts';
import { enter, ready } from '../runtime/routines.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Step } from '../runtime/step.ts';
import { LAST_LINE_NUMBER, LINE_HEADER_LENGTH } from '../tokens/program.ts';
import { MARK } from '../tokens/table.ts';
import { resetExecution } from './resets.ts';

const USUAL_NUMBER = 10;

/** The tokens of a line that name another line by its number. */
function numberedReferences({ ram }: Runtime, line: number): number[] {
  const references: number[] = [];
  for (let at = line + LINE_HEADER_LENGTH; ram[at] > MARK.END_OF_LINE; at = endOfToken(ram, at)) {
    if (ram[at] === MARK.LINE_NUMBER) references.push(at);
  }
  return references;
}

function linesFrom({ program }: Runtime, start: number): number[] {
  const lines: number[] = [];
  for (let line = start; program.isLine(line); line = program.after(line)) lines.push(line);
  return lines;
}

/** References are first turned into addresses, which renumbering leaves true. Those that remain lead nowhere. */
function renumber(runtime: Runtime, newFirst: number, oldFirst: number, increment: number): void {
  const { program, ram, view } = runtime;
  const start = program.findFrom(oldFirst);
  const lines = linesFrom(runtime, start);
  const highest = newFirst + (lines.length - 1) * increment;
  if (program.findFrom(newFirst) < start || highest > LAST_LINE_NUMBER) fail(ERROR.IMPROPER_ARGUMENT);
  for (const at of linesFrom(runtime, program.first).flatMap((line) => numberedReferences(runtime, line))) {
    const target = program.find(view.getUint16(at + 1, true));
    if (target === 0) continue;
    ram[at] = runtime.state.hasLineAddresses.value = MARK.LINE_ADDRESS;
    view.setUint16(at + 1, target - 1, true);
  }
  for (const [index, line] of lines.entries()) view.setUint16(line + 2, newFirst + index * increment, true);
  runtime.charge((runtime.state.programEnd.value - program.first) * IO_COSTS[runtime.edition].renumberByte);
  program.changed();
}

function reportUndefinedLines(c: Compiler): void {
  const { runtime } = c;
  const { program, view } = runtime;
  const output = new StreamOutput(c, false);
  const line = c.local();
  const reference = c.local();
  c.step(() => {
    line.value = program.first;
    reference.value = 0;
  });
  const next: Step = c.step(() => {
    if (!program.isLine(line.value)) return ready(runtime);
    const found = numberedReferences(runtime, line.value).find((at) => at > reference.value);
    if (found === undefined) {
      line.value = program.after(line.value);
      return next;
    }
    if (output.column !== 1) output.queueNewLine();
    output.queueText(`Undefined line ${view.getUint16(found + 1, true)} in ${program.numberOf(line.value)}`);
    reference.value = found;
    return undefined;
  });
  output.flush();
  c.step(() => next);
}

export const EDITING: Family = {
  routines: {
    /** The program has stopped by now, so an error or a break names no line. */
    LIST(c) {
      const { runtime, state } = c;
      c.step(() => {
        runtime.line = 0;
      });
      listLines(
        c,
        new StreamOutput(c, true),
        () => state.routineArgument.value,
        () => state.lastToList.value,
      );
      c.step(() => ready(runtime));
    },
  },
  statements: {
    LIST(c, { range, stream }) {
      const { runtime, state } = c;
      c.step(() => {
        [state.routineArgument.value, state.lastToList.value] = limitsOf(runtime, range);
      });
      enterStream(c, stream, FILE);
      c.requireEnd();
      c.step(() => enter(runtime, 'LIST'));
    },
    DELETE(c, { range }) {
      const { runtime } = c;
      c.requireEnd();
      c.step(() => {
        const [first, last] = limitsToDelete(runtime, range);
        resetExecution(runtime);
        runtime.program.remove(first, last);
        return ready(runtime);
      });
    },
    RENUM(c, { numbers }) {
      const { runtime } = c;
      c.requireEnd();
      c.step(() => {
        const [newFirst, oldFirst, increment] = numbers.map((number) => number && runtime.program.numberIn(number));
        renumber(runtime, newFirst ?? USUAL_NUMBER, oldFirst ?? 0, increment ?? USUAL_NUMBER);
      });
      reportUndefinedLines(c);
    },
  },
};

// From a jump to its line, and from a line to what jumps there.
import { numberOf } from '../../../listing/analysis/program.ts';
import type { SourceLine } from '../../../listing/layout/layout.ts';
import { type LineNumberUse, referencesOf } from '../../../listing/renumber.ts';
import type { TextBuffer } from './text-buffer.ts';
import { wordAt } from './tokens.ts';

export interface Caller extends LineNumberUse {
  readonly line: SourceLine;
}

export function lineNumbered(lines: readonly SourceLine[], number: number): SourceLine | undefined {
  return lines.findLast((line) => numberOf(line) === number);
}

export function lineAt(lines: readonly SourceLine[], position: number): SourceLine | undefined {
  return lines.find(({ from, to }) => from <= position && position <= to);
}

export function callersOf(lines: readonly SourceLine[], number: number | undefined): Caller[] {
  return lines
    .filter((line) => line.text.includes(String(number), line.start))
    .flatMap((line) => referencesOf(line).map((use) => ({ ...use, line })))
    .filter((use) => use.number === number);
}

/** Goes to that line, or else to the first after it. */
export function goToLine(buffer: TextBuffer, number: number): void {
  const { lines } = buffer.checkNow().layout;
  const line = lineNumbered(lines, number) ?? lines.find((each) => (numberOf(each) ?? 0) > number) ?? lines.at(-1);
  if (line) buffer.reveal({ from: line.from, to: line.from });
}

/** The line whose callers are being gone through, and the caller that was shown last. */
export interface CallerVisit {
  readonly number: number;
  /** Absent if nothing jumps to the line. */
  readonly from: number | undefined;
}

/** Goes to what jumps to the cursor's line; given its own last result, and from there, it goes on to the next. */
export function goToCaller(buffer: TextBuffer, last: CallerVisit | undefined): CallerVisit | undefined {
  const { lines } = buffer.checkNow().layout;
  const { from } = buffer.state.selection.main;
  const here = lineAt(lines, from);
  const number = last?.from === from ? last.number : here && numberOf(here);
  if (number === undefined) return undefined;
  const callers = callersOf(lines, number);
  const next: Caller | undefined = (last?.from === from && callers.find((caller) => caller.from > from)) || callers[0];
  if (next) buffer.reveal(next);
  return { number, from: next?.from };
}

export function followJump(buffer: TextBuffer, position: number): boolean {
  const word = wordAt(buffer.state.doc, position, buffer.version.peek());
  if (word?.kind === 'jump') goToLine(buffer, Number(word.text));
  return word?.kind === 'jump';
}

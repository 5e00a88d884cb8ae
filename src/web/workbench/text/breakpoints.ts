// Breakpoints, as places in the text that move with it.
import { MapMode, StateEffect, StateField } from '@codemirror/state';
import type { Breakpoint } from '../../../basic/debugger.ts';
import { numberOf, type Program, startOf } from '../../../listing/analysis/program.ts';
import type { TextBuffer } from './text-buffer.ts';

const setPlaces = StateEffect.define<readonly number[]>();

/** The start of a line, or of a later statement in it. */
export const breakpointPlaces = StateField.define<readonly number[]>({
  create: () => [],
  update(places, { effects, changes, docChanged }) {
    const given = effects.find((effect) => effect.is(setPlaces))?.value;
    return given ?? (docChanged ? places.flatMap((place) => changes.mapPos(place, 1, MapMode.TrackDel) ?? []) : places);
  },
});

interface Statement extends Breakpoint {
  /** Its start in the text. */
  readonly place: number;
}

function statementsOfLine({ sources, lines }: Program, index: number): Statement[] {
  const source = sources[index];
  if (!source) return [];
  const line = numberOf(source) ?? 0;
  const later = lines[index].statements.slice(1).map(({ start }) => ({
    line,
    offset: start,
    place: source.offsets[startOf(source) + lines[index].tokenised.columns[start]],
  }));
  return [{ line, place: source.from }, ...later];
}

/** In Z80 source, each row is a line. */
function statementAt(buffer: TextBuffer, position: number): Statement | undefined {
  if (buffer.isSource.peek()) {
    const { number, from } = buffer.state.doc.lineAt(position);
    return { line: number, place: from };
  }
  const { program } = buffer.checkNow();
  const index = program.sources.findIndex(({ from, to }) => from <= position && position <= to);
  return statementsOfLine(program, index).findLast(({ place }) => place <= position);
}

export function breakpointsOf(buffer: TextBuffer): Pick<Breakpoint, 'line' | 'offset'>[] {
  return buffer.state.field(breakpointPlaces).flatMap((place) => {
    const statement = statementAt(buffer, place);
    return statement ? { line: statement.line, offset: statement.offset } : [];
  });
}

/** Puts back what `breakpointsOf` gave. One whose line has gone is dropped. */
export function restoreBreakpoints(buffer: TextBuffer, breakpoints: readonly Breakpoint[]): void {
  const places = breakpoints.flatMap(({ line, offset = 0 }) => {
    const { doc } = buffer.state;
    if (buffer.isSource.peek()) return line >= 1 && line <= doc.lines ? doc.line(line).from : [];
    const { program } = buffer.checkNow();
    const index = program.sources.findLastIndex((source) => numberOf(source) === line);
    return statementsOfLine(program, index).findLast((each) => (each.offset ?? 0) <= offset)?.place ?? [];
  });
  buffer.dispatch({ effects: setPlaces.of(places) });
}

/** Clears the breakpoints from `from` to `to`; if there are none, sets one on the statement at `from`. */
export function toggleBreakpoint(buffer: TextBuffer, from = buffer.cursor.peek(), to = from): void {
  const start = statementAt(buffer, from)?.place;
  const places = buffer.state.field(breakpointPlaces);
  const kept = places.filter((place) => (place < from || place > to) && statementAt(buffer, place)?.place !== start);
  const isNew = kept.length === places.length && start !== undefined;
  buffer.dispatch({ effects: setPlaces.of(isNew ? [...places, start] : kept) });
}

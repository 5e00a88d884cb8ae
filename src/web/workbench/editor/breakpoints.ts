// Shows the breakpoints: a dot in the margin, and a bar before a later statement of a line.
import { type Extension, RangeSet } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutter } from '@codemirror/view';
import { breakpointPlaces, toggleBreakpoint } from '../text/breakpoints.ts';
import type { TextBuffer } from '../text/text-buffer.ts';
import { element } from './element.ts';

const dot = new (class extends GutterMarker {
  override toDOM(): Node {
    return element('span', 'breakpoint');
  }
})();
const inlineDot = Decoration.mark({ class: 'breaks-here' });

const innerMarks = EditorView.decorations.compute([breakpointPlaces], (state) => {
  const inner = state
    .field(breakpointPlaces)
    .filter((place) => state.doc.lineAt(place).from < place && place < state.doc.length);
  return Decoration.set(
    inner.map((place) => inlineDot.range(place, place + 1)),
    true,
  );
});

export function breakpointMarks(buffer: TextBuffer): Extension {
  const margin = gutter({
    class: 'breakpoints',
    renderEmptyElements: true,
    markers: ({ state }) => {
      const rows = new Set(state.field(breakpointPlaces).map((place) => state.doc.lineAt(place).from));
      return RangeSet.of(
        [...rows].map((from) => dot.range(from)),
        true,
      );
    },
    domEventHandlers: {
      click(view, { from }) {
        toggleBreakpoint(buffer, from, view.state.doc.lineAt(from).to);
        return true;
      },
    },
  });
  return [margin, innerMarks];
}

import type { Extension } from '@codemirror/state';
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { BasicVersion } from '../../../basic/tokens/table.ts';
import type { Range } from '../../../listing/layout/rows.ts';
import { layoutNear, wordsOfLine } from '../text/tokens.ts';

function colour({ state, viewport }: EditorView, version: BasicVersion): DecorationSet {
  const { layout, base } = layoutNear(state.doc, viewport.from, viewport.to);
  const sums = layout.lines.flatMap(({ sum }) => sum ?? []);
  const aside = ({ from, to }: Range): Range & { kind: string } => ({
    kind: 'aside',
    from: base + from,
    to: base + to,
  });
  const words = [
    ...layout.lines.flatMap((line) => wordsOfLine(line, base, version)),
    ...[...layout.setAside, ...sums].map(aside),
  ].filter(({ kind, from, to }) => kind !== 'name' && to > from);
  return Decoration.set(
    words.map(({ kind, from, to }) => Decoration.mark({ class: `basic-${kind}` }).range(from, to)),
    true,
  );
}

/** Colours the rows on view by the machine's own tokeniser, so that a word shows as a keyword only if it is one. */
export function colouring(version: BasicVersion): Extension {
  return ViewPlugin.define(
    (view) => ({
      decorations: colour(view, version),
      update(update: ViewUpdate): void {
        if (update.docChanged || update.viewportChanged) this.decorations = colour(update.view, version);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

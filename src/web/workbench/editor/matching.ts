import type { Extension } from '@codemirror/state';
import { type MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';

/** Decorates whatever a pattern matches in the rows on view. */
export function matching(matcher: MatchDecorator): Extension {
  return ViewPlugin.define(
    (view) => ({
      decorations: matcher.createDeco(view),
      update(update: ViewUpdate): void {
        this.decorations = matcher.updateDeco(update, this.decorations);
      },
    }),
    { decorations: (plugin) => plugin.decorations },
  );
}

// Lights the statement where the program stopped or failed, and says why beneath it.
import type { Extension } from '@codemirror/state';
import { Decoration, EditorView, WidgetType } from '@codemirror/view';
import type { Messages } from '../../messages/messages.ts';
import { spotlight } from '../text/spotlight.ts';
import { element } from './element.ts';

class Caption extends WidgetType {
  private readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  override eq(other: Caption): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(element('div', 'failure-caption', this.text), { role: 'alert' });
  }
}

export function spotlightMarks(t: Messages): Extension {
  return EditorView.decorations.compute([spotlight], (state) => {
    const lit = state.field(spotlight);
    if (!lit) return Decoration.none;
    const { from, to, caption } = lit;
    const marks =
      to > from ? [Decoration.mark({ class: caption ? 'failed-here' : 'stopped-here' }).range(from, to)] : [];
    if (caption) {
      const widget = new Caption(caption(t));
      marks.push(Decoration.widget({ widget, block: true, side: 1 }).range(state.doc.lineAt(to).to));
    }
    return Decoration.set(marks, true);
  });
}

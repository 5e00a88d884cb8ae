// The editor's dress for Z80 source: its colours, and the bytes and microseconds of each row.
import { type Extension, RangeSet } from '@codemirror/state';
import { Decoration, GutterMarker, gutter, MatchDecorator } from '@codemirror/view';
import { DIRECTIVES } from '../../../assembler/directives.ts';
import { MNEMONICS } from '../../../assembler/instructions.ts';
import type { AssembledLine } from '../../../assembler/program.ts';
import { hex } from '../../../common/numbers.ts';
import { costOf } from '../source/cost.ts';
import type { Source } from '../source/source.ts';
import { element } from './element.ts';
import { matching } from './matching.ts';

const MOST_BYTES_SHOWN = 4;
const REGISTER = /^(?:[abcdehlir]|af'?|bc|de|hl|sp|i[xy][hl]?|n?[zc]|p[oe]?|m)$/;

function kindOf(word: string): string | undefined {
  if (/^(?:;|\/[/*])/.test(word)) return 'comment';
  if (/^["']/.test(word)) return 'string';
  if (/^[\d&#$%]/.test(word)) return 'number';
  if (MNEMONICS.has(word)) return 'keyword';
  if (DIRECTIVES.has(word.replace(/^\./, '')) || word === 'equ') return 'rsx';
  return REGISTER.test(word) ? 'function' : undefined;
}

export const sourceColouring: Extension = matching(
  new MatchDecorator({
    regexp: /(?:;|\/\/).*|\/\*.*?(?:\*\/|$)|af'|"(?:\\.|[^"])*"?|'[^']*'|[&#$%]?[\w.@]+/gi,
    decoration([word]) {
      const kind = kindOf(word.toLowerCase());
      return kind ? Decoration.mark({ class: `basic-${kind}` }) : null;
    },
  }),
);

class Code extends GutterMarker {
  private readonly columns: readonly string[];

  constructor(columns: readonly string[]) {
    super();
    this.columns = columns;
  }

  override eq(other: Code): boolean {
    return other.columns.join() === this.columns.join();
  }

  override toDOM(): Node {
    return element('span', 'row-code', ...this.columns.map((text) => element('span', '', text)));
  }
}

function codeOf(lines: readonly AssembledLine[]): Code {
  const bytes = lines.slice(0, MOST_BYTES_SHOWN + 1).flatMap((line) => line.bytes.slice(0, MOST_BYTES_SHOWN + 1));
  const shown = bytes.slice(0, MOST_BYTES_SHOWN).map((byte) => hex(byte, 2));
  const more = bytes.length > MOST_BYTES_SHOWN ? '…' : '';
  return new Code([hex(lines[0].address, 4), shown.join('') + more, costOf(lines).time]);
}

export function codeGutter(source: Source): Extension {
  return gutter({
    class: 'row-codes',
    side: 'after',
    initialSpacer: () => new Code([]),
    markers({ state: { doc }, viewport }) {
      const rows = source.rows.peek();
      const markers = [];
      for (let row = doc.lineAt(viewport.from).number; row <= doc.lineAt(viewport.to).number; row++) {
        const lines = rows.get(row);
        if (lines) markers.push(codeOf(lines).range(doc.line(row).from));
      }
      return RangeSet.of(markers);
    },
  });
}

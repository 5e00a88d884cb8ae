// The checksum beside each line, in green or red where the text carries one to compare it with.
import { type Extension, RangeSet } from '@codemirror/state';
import { type EditorView, GutterMarker, gutter } from '@codemirror/view';
import { numberOf, statementsOf } from '../../../listing/analysis/program.ts';
import { checksumAgainst, formatChecksum } from '../../../listing/checksum.ts';
import type { TextBuffer } from '../text/text-buffer.ts';
import { layoutNear } from '../text/tokens.ts';
import { element } from './element.ts';

class Sum extends GutterMarker {
  private readonly sum: number;
  private readonly verdict: string;

  constructor(sum: number, printed?: number) {
    super();
    this.sum = sum;
    this.verdict = printed === undefined ? '' : printed === sum ? 'agrees' : 'disagrees';
  }

  override eq(other: Sum): boolean {
    return other.sum === this.sum && other.verdict === this.verdict;
  }

  override toDOM(): Node {
    return element('span', this.verdict, formatChecksum(this.sum));
  }
}

function markers({ checked }: TextBuffer, { state: { doc }, viewport }: EditorView): RangeSet<GutterMarker> {
  const { layout, base } = layoutNear(doc, viewport.from, viewport.to);
  // A table of sums may lie far from the rows on view.
  const printed = new Map(checked.peek().layout.lines.map((line) => [numberOf(line), line.sum?.value]));
  const lines = layout.lines.filter((line) => numberOf(line) !== undefined && statementsOf(line) !== '');
  return RangeSet.of(
    lines.map((line) => {
      const sum = printed.get(numberOf(line));
      return new Sum(checksumAgainst(statementsOf(line), sum), sum).range(base + line.from);
    }),
  );
}

export function sums(buffer: TextBuffer): Extension {
  return gutter({
    class: 'sums',
    side: 'after',
    markers: (view) => markers(buffer, view),
    initialSpacer: () => new Sum(0),
  });
}

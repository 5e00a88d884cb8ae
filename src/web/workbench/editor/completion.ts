import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  closeCompletion,
  moveCompletionSelection,
  startCompletion,
} from '@codemirror/autocomplete';
import { type Extension, Prec } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import { KEYWORDS } from '../../../basic/tokens/keywords.ts';
import { DISC_COMMANDS } from '../../../listing/analysis/names.ts';
import { numberOf } from '../../../listing/analysis/program.ts';
import type { TextBuffer } from '../text/text-buffer.ts';
import { wordAt } from '../text/tokens.ts';
import type { Workbench } from '../workbench.ts';
import { helpElement } from './hover.ts';

const LONGEST_DETAIL = 32;

function lineOptions({ checked }: TextBuffer): Completion[] {
  return checked.peek().program.sources.map((line) => ({
    label: String(numberOf(line)),
    detail: line.text.slice(line.start, line.start + LONGEST_DETAIL).replace(/[^ -~]/g, '·'),
  }));
}

function wordOptions(bench: Workbench): Completion[] {
  const { checked, version } = bench.buffer;
  const withHelp = (label: string): Completion => ({
    label,
    type: 'keyword',
    info: () => helpElement(bench, label) ?? null,
  });
  const keywords = KEYWORDS.filter(({ text, since }) => /^[A-Z]/.test(text) && since <= version.peek());
  const records = [...checked.peek().program.names.records];
  const spellings = (isWanted: (key: string, sets: number) => boolean): string[] =>
    records.filter(([key, { sets }]) => isWanted(key, sets)).map(([, record]) => [...record.spellings.keys()][0]);
  const commands = new Set([...DISC_COMMANDS, ...spellings((key) => key[0] === '|')]);
  return [
    ...keywords.map(({ text }) => withHelp(text)),
    ...[...commands].map((name) => withHelp(`|${name}`)),
    ...spellings((_, sets) => sets > 0).map((label) => ({ label, type: 'variable', boost: 1 })),
  ];
}

function complete(bench: Workbench, context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\|[\w.]*|[a-z][\w.]*[$%!]?|\d+/i);
  const kind = wordAt(context.state.doc, context.pos, bench.buffer.version.peek())?.kind;
  if (kind === 'string' || kind === 'comment' || kind === 'data' || kind === 'label' || kind === 'number') return null;
  if (!context.explicit && (typed?.text.length ?? 0) < 2) return null;
  const start = (typed?.text ?? '').toUpperCase();
  const options = (kind === 'jump' ? lineOptions(bench.buffer) : wordOptions(bench)).filter(({ label }) =>
    label.toUpperCase().startsWith(start),
  );
  // A word that is whole, and begins no other, needs no list over the text.
  if (options.every(({ label }) => label.length === start.length)) return null;
  return { from: typed?.from ?? context.pos, options };
}

/** Tab accepts, and RETURN never does: someone copying a listing is looking at the page, not at the list. */
export function completion(bench: Workbench): Extension {
  return [
    autocompletion({
      override: [(context) => complete(bench, context)],
      defaultKeymap: false,
      icons: false,
      maxRenderedOptions: 40,
      interactionDelay: 0,
    }),
    Prec.highest(
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        { key: 'Ctrl-Space', run: startCompletion },
        { key: 'Escape', run: closeCompletion },
        { key: 'ArrowDown', run: moveCompletionSelection(true) },
        { key: 'ArrowUp', run: moveCompletionSelection(false) },
      ]),
    ),
  ];
}

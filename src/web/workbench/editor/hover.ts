// On hover: what a keyword does, where a jump leads, what leads to a line, and what a variable holds.
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import { numberOf } from '../../../listing/analysis/program.ts';
import { helpFor } from '../../../listing/reference/index.ts';
import { valueOfName } from '../machine/variables.ts';
import { callersOf, goToLine, lineNumbered } from '../text/jumps.ts';
import type { TextBuffer } from '../text/text-buffer.ts';
import { type Word, wordAt } from '../text/tokens.ts';
import type { Workbench } from '../workbench.ts';
import { button, element } from './element.ts';

const MOST_CALLERS = 24;

export function helpElement({ words }: Workbench, keyword: string): HTMLElement | undefined {
  const help = helpFor(keyword, 'en');
  return (
    help &&
    element(
      'div',
      'help',
      element('pre', 'syntax', help.syntax),
      element('p', '', words.keywordSummary(keyword) ?? help.summary),
      element('pre', 'example', help.example),
    )
  );
}

function targetElement(buffer: TextBuffer, number: number): HTMLElement | undefined {
  const line = lineNumbered(buffer.checkNow().layout.lines, number);
  return (
    line &&
    element(
      'div',
      'help',
      button('target', buffer.state.sliceDoc(line.from, line.to), () => goToLine(buffer, number)),
    )
  );
}

function callersElement({ buffer, words }: Workbench, number: number): HTMLElement | undefined {
  const callers = callersOf(buffer.checkNow().layout.lines, number).slice(0, MOST_CALLERS);
  const links = callers.map((caller) => button('fix', String(numberOf(caller.line)), () => buffer.reveal(caller)));
  return links.length > 0 ? element('div', 'help finding', words.reachedFrom, ...links) : undefined;
}

function contentOf(bench: Workbench, { kind, text, to }: Word): HTMLElement | undefined {
  const { buffer, services } = bench;
  if (kind === 'jump') return targetElement(buffer, Number(text));
  if (kind === 'label') return callersElement(bench, Number(text));
  if (kind === 'keyword' || kind === 'function' || kind === 'rsx') return helpElement(bench, text);
  const value =
    kind === 'name' && buffer.state.sliceDoc(to, to + 1) !== '('
      ? valueOfName(services.session.emulator, text)
      : undefined;
  return value === undefined ? undefined : element('div', 'help', element('pre', '', `${text} = ${value}`));
}

export function hover(bench: Workbench): Extension {
  return hoverTooltip(
    (view, position, side) => {
      const word = wordAt(view.state.doc, position - (side < 0 ? 1 : 0), bench.buffer.version.peek());
      const dom = word && contentOf(bench, word);
      return word && dom ? { pos: word.from, end: word.to, above: true, create: () => ({ dom }) } : null;
    },
    { hideOnChange: true, hoverTime: 450 },
  );
}

// The keys that work in the text. Those that work anywhere on the bench are in ../bench-keys.ts.
import { nextDiagnostic, previousDiagnostic } from '@codemirror/lint';
import type { KeyBinding } from '@codemirror/view';
import { fixAtCursor } from '../text/fixes.ts';
import { type CallerVisit, followJump, goToCaller } from '../text/jumps.ts';
import { wordsOf } from '../words.ts';
import type { Workbench } from '../workbench.ts';

export function editorKeys(bench: Workbench): KeyBinding[] {
  const { buffer, runner, scans, pane, file } = bench;
  const { notices } = bench.services;
  let visit: CallerVisit | undefined;

  function bind(key: string, action: () => unknown): KeyBinding {
    const run = (): boolean => {
      void notices.attempt(action);
      return true;
    };
    return { key, run, preventDefault: true };
  }

  function visitCaller(): void {
    const next = goToCaller(buffer, visit);
    if (next && next.from === undefined) notices.tell((t) => wordsOf(t).nothingJumpsTo(next.number));
    visit = next;
  }

  return [
    bind('Mod-Enter', () => runner.run()),
    bind('Mod-.', () => fixAtCursor(buffer)),
    bind('Mod-b', () => followJump(buffer, buffer.cursor.peek()) || visitCaller()),
    bind('Shift-Mod-b', visitCaller),
    bind('Mod-g', () => {
      pane.value = 'lines';
      requestAnimationFrame(() => document.querySelector<HTMLInputElement>('.go-to input')?.select());
    }),
    { key: 'F2', run: nextDiagnostic, shift: previousDiagnostic },
    { key: 'Alt-ArrowDown', run: () => scans.ruler.move(1) },
    { key: 'Alt-ArrowUp', run: () => scans.ruler.move(-1) },
    // The text is saved already; the browser would offer to save the page.
    bind('Mod-s', () => file.peek().checkpoint()),
  ];
}

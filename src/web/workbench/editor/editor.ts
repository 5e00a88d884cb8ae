// Puts the editor together, as a view of the bench's text.
import { defaultKeymap, historyKeymap } from '@codemirror/commands';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension } from '@codemirror/state';
import { drawSelection, EditorView, highlightActiveLine, keymap, placeholder } from '@codemirror/view';
import { computed, effect } from '@preact/signals';
import { withControlPictures } from '../../../listing/characters.ts';
import { withPlainLineEnds } from '../../../listing/line-ends.ts';
import { followJump } from '../text/jumps.ts';
import type { Workbench } from '../workbench.ts';
import { breakpointMarks } from './breakpoints.ts';
import { colouring } from './colouring.ts';
import { completion } from './completion.ts';
import { underlineFindings } from './findings.ts';
import { glyphs } from './glyphs.ts';
import { hover } from './hover.ts';
import { editorKeys } from './keys.ts';
import { numbering } from './numbering.ts';
import { printAboveText, proofKeys } from './print.ts';
import { spotlightMarks } from './spotlight.ts';
import { sums } from './sums.ts';

function lastingExtensions(bench: Workbench): Extension {
  return [
    drawSelection(),
    highlightActiveLine(),
    highlightSelectionMatches({ minSelectionLength: 2 }),
    search({ top: true }),
    EditorView.lineWrapping,
    EditorView.darkTheme.of(true),
    EditorView.clipboardInputFilter.of((text) => withControlPictures(withPlainLineEnds(text).normalize('NFC'))),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const position = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        return position !== null && followJump(bench.buffer, position);
      },
      // The page opens dropped files. The editor would paste them.
      drop: (event) => Boolean(event.dataTransfer?.files.length),
    }),
    [breakpointMarks(bench.buffer), proofKeys(bench.scans.proof), completion(bench), hover(bench), numbering(bench)],
    keymap.of([...editorKeys(bench), ...searchKeymap, ...historyKeymap, ...defaultKeymap]),
  ];
}

/** What depends on the page's language, the machine and the settings. */
function changingExtensions(bench: Workbench, hasPrintedSums: boolean): Extension {
  const { buffer, words, wrapsAt40, showsSums, services } = bench;
  return [
    placeholder(words.emptyEditor),
    EditorView.contentAttributes.of({ 'aria-label': words.listing, class: wrapsAt40.value ? 'forty-columns' : '' }),
    EditorState.phrases.of(words.editorPhrases),
    colouring(buffer.version.value),
    glyphs(buffer.characterSet.value, words),
    spotlightMarks(services.settings.text.value),
    printAboveText(bench),
    showsSums.value || hasPrintedSums ? sums(buffer) : [],
  ];
}

/** It lasts as long as the bench. */
export function createEditor(bench: Workbench): EditorView {
  const { buffer } = bench;
  const view = new EditorView({ dispatchTransactions: (transactions) => buffer.apply(transactions) });
  const lasting = lastingExtensions(bench);
  const hasPrintedSums = computed(() => buffer.checked.value.layout.lines.some(({ sum }) => sum?.value !== undefined));
  buffer.attach(view);
  // An effect may run inside an update of the editor, which cannot take another.
  effect(() => {
    const changing = changingExtensions(bench, hasPrintedSums.value);
    queueMicrotask(() => buffer.setViewExtensions([lasting, changing]));
  });
  effect(() => {
    void [buffer.checked.value, bench.file.value, bench.words];
    queueMicrotask(() => underlineFindings(bench));
  });
  return view;
}

// Puts the editor together, as a view of the bench's text.
import { defaultKeymap, historyKeymap, insertTab } from '@codemirror/commands';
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
import { codeGutter, sourceColouring } from './source.ts';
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
    // The page opens dropped files. The editor would paste them.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    breakpointMarks(bench.buffer),
    keymap.of([...editorKeys(bench), ...searchKeymap, ...historyKeymap, ...defaultKeymap]),
  ];
}

function basicExtensions(bench: Workbench): Extension {
  return [
    EditorView.clipboardInputFilter.of((text) => withControlPictures(withPlainLineEnds(text).normalize('NFC'))),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const position = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        return position !== null && followJump(bench.buffer, position);
      },
    }),
    [proofKeys(bench.scans.proof), completion(bench), hover(bench), numbering(bench)],
  ];
}

/** What depends on the page's language, the machine and the settings. */
function basicDress(bench: Workbench, hasPrintedSums: boolean): Extension {
  const { buffer, words, wrapsAt40, showsSums } = bench;
  return [
    placeholder(words.emptyEditor),
    EditorView.contentAttributes.of({ 'aria-label': words.listing, class: wrapsAt40.value ? 'forty-columns' : '' }),
    colouring(buffer.version.value),
    glyphs(buffer.characterSet.value, words),
    printAboveText(bench),
    showsSums.value || hasPrintedSums ? sums(buffer) : [],
  ];
}

function sourceDress({ words, source }: Workbench): Extension {
  return [
    placeholder(words.source.emptyEditor),
    EditorView.contentAttributes.of({ 'aria-label': words.source.title }),
    // Tab indents here, so Escape and then Tab leaves the editor.
    keymap.of([{ key: 'Tab', run: insertTab }]),
    sourceColouring,
    codeGutter(source),
  ];
}

/** It lasts as long as the bench. */
export function createEditor(bench: Workbench): EditorView {
  const { buffer, services } = bench;
  const view = new EditorView({ dispatchTransactions: (transactions) => buffer.apply(transactions) });
  const [lasting, forBasic] = [lastingExtensions(bench), basicExtensions(bench)];
  const hasPrintedSums = computed(() => buffer.checked.value.layout.lines.some(({ sum }) => sum?.value !== undefined));
  buffer.attach(view);
  // An effect may run inside an update of the editor, which cannot take another.
  effect(() => {
    const own = buffer.isSource.value ? sourceDress(bench) : [forBasic, basicDress(bench, hasPrintedSums.value)];
    const worded = [EditorState.phrases.of(bench.words.editorPhrases), spotlightMarks(services.settings.text.value)];
    queueMicrotask(() => buffer.setViewExtensions([own, lasting, worded]));
  });
  effect(() => {
    void [buffer.checked.value, bench.source.assembled.value, bench.file.value, bench.words];
    queueMicrotask(() => underlineFindings(bench));
  });
  return view;
}

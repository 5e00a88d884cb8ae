// The workbench: one listing, and the tools that work on it. Nothing here needs a browser.
import type { Transaction } from '@codemirror/state';
import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Breakpoint } from '../../basic/debugger.ts';
import { withControlPictures } from '../../listing/characters.ts';
import { type Note, notesOf, notesOnText } from '../../listing/notes.ts';
import { type Renumbering, renumberLines } from '../../listing/renumber.ts';
import type { Debugger } from '../debugger/debugger.ts';
import { LISTING, type ListingFile, listingOf } from '../library/listing-file.ts';
import type { OpenFile } from '../library/open-file.ts';
import { SOURCE } from '../library/source-file.ts';
import type { Services } from '../services.ts';
import { LoaderCheck } from './loader-check.ts';
import { nameLines, ProgramLink } from './machine/program-link.ts';
import { Runner } from './machine/runner.ts';
import { Parts } from './parts.ts';
import { Repairs } from './repairs.ts';
import { undoableMarks } from './scan/print-marks.ts';
import { Scans } from './scan/scans.ts';
import { Source } from './source/source.ts';
import { breakpointPlaces, breakpointsOf, restoreBreakpoints } from './text/breakpoints.ts';
import { spotlight } from './text/spotlight.ts';
import { changesBetween, FROM_FILE, TextBuffer } from './text/text-buffer.ts';
import type { Tools } from './tools.ts';
import { type Words, wordsOf } from './words.ts';

export type PaneName = 'problems' | 'repairs' | 'variables' | 'characters' | 'lines' | 'history' | 'export';

/** Those that Z80 source has a use for. */
export const SOURCE_PANES: readonly (PaneName | undefined)[] = ['problems', 'history', 'export'];

/** So that a long paste on the CPC is not compared with the text after each of its lines. */
const LOOK_EVERY_MS = 250;

export class Workbench {
  readonly services: Services;
  readonly tools: Tools;
  readonly debug: Debugger;
  readonly file: Signal<ListingFile>;
  readonly buffer: TextBuffer;
  readonly link: ProgramLink;
  readonly runner: Runner;
  readonly repairs: Repairs;
  readonly scans: Scans;
  readonly loader: LoaderCheck;
  readonly parts: Parts;
  readonly source: Source;
  readonly pane = signal<PaneName | undefined>('problems');
  /** What the CPC will not get as it stands in the text, unless a finding says so already. */
  readonly notes: ReadonlySignal<readonly Note[]>;
  readonly numbersLines: Signal<boolean>;
  readonly showsSums: Signal<boolean>;
  readonly wrapsAt40: Signal<boolean>;

  private stopFollowing: (() => void)[] = [];
  /** As this tab last read or stored them, so that it does not undo what another has set. */
  private keptBreakpoints = '';
  private looking: ReturnType<typeof setTimeout> | undefined;

  /** With the listing that the page has offered, or else the one that was last on the bench. */
  static async open(services: Services, tools: Tools, debug: Debugger): Promise<Workbench> {
    const { library, settings, navigation } = services;
    // After a reload, the bench may open before the library has been read.
    await library.refresh();
    const last = navigation.listingToEdit.peek() ? undefined : library.find(settings.add<string>('listing', '').peek());
    const format = last?.kind === 'source' ? SOURCE : LISTING;
    return new Workbench(services, tools, debug, last && (await library.open(format, last.id).catch(() => undefined)));
  }

  private constructor(services: Services, tools: Tools, debug: Debugger, last: ListingFile | undefined) {
    const { session, settings, navigation } = services;
    this.services = services;
    this.tools = tools;
    this.debug = debug;
    this.numbersLines = settings.add<boolean>('numberLines', true);
    this.showsSums = settings.add<boolean>('showSums', tools.isWide());
    this.wrapsAt40 = settings.add<boolean>('wrapAt40', false);
    this.file = signal(navigation.listingToEdit.peek() ?? last ?? this.createListing());
    this.buffer = new TextBuffer(session.build, [breakpointPlaces, spotlight, undoableMarks]);
    this.notes = computed(() => {
      const found = new Set(this.buffer.checked.value.findings.map(({ from }) => from));
      const listing = listingOf(this.file.value);
      return [
        ...notesOnText(listing),
        ...notesOf(listing).filter(({ from, code }) => code === 'joined' || !found.has(from)),
      ];
    });
    this.link = new ProgramLink(this);
    this.runner = new Runner(this);
    this.repairs = new Repairs(this);
    this.scans = new Scans(this);
    this.loader = new LoaderCheck(this);
    this.parts = new Parts(this);
    this.source = new Source(this);

    this.buffer.onTransaction.add((transaction) => this.followEdit(transaction));
    this.load(this.file.peek());
    this.buffer.settledText.subscribe(() => queueMicrotask(() => this.followBreakpoints()));
    this.link.source.subscribe(() => this.runner.sendBreakpoints());
    session.emulator.onRestore.add(() => this.runner.sendBreakpoints());
    session.onShown(() => this.lookSoon());
    navigation.listingToEdit.subscribe((offered) => {
      if (!offered) return;
      navigation.listingToEdit.value = undefined;
      this.show(offered);
    });
    navigation.scansToShow.subscribe((dropped) => {
      if (dropped.length === 0) return;
      navigation.scansToShow.value = [];
      void services.notices.attempt(() => this.scans.openDropped(dropped));
    });
  }

  get words(): Words {
    return wordsOf(this.services.settings.text.value);
  }

  /** A listing that enters the library at its first change. */
  createListing(text = '', name = this.words.untitled): ListingFile {
    const { library } = this.services;
    return library.create(LISTING, { name: library.freeName('listing', name) }, text);
  }

  /** Showing the same listing again, as running it from the library does, keeps what can be undone. */
  show(file: ListingFile): void {
    if (file !== this.file.peek()) {
      this.link.catchUp();
      this.followBreakpoints();
      this.scans.leave();
      this.load(file);
    } else this.catchUp();
  }

  createSource(text = '', name = this.words.untitled): OpenFile<string> {
    const { library } = this.services;
    return library.create(SOURCE, { name: library.freeName('source', name) }, text);
  }

  startNew(kind: 'listing' | 'source' = 'listing'): void {
    this.show(kind === 'source' ? this.createSource() : this.createListing());
    this.buffer.focus();
  }

  rename(name: string): void {
    if (name.trim() !== '') this.file.peek().rename(name.trim());
  }

  renumber(renumbering: Renumbering): void {
    const { notices } = this.services;
    const { replacements, missing, refusal } = renumberLines(this.buffer.text, renumbering);
    const lines = nameLines([...new Set(missing.map(({ number }) => number))]);
    if (refusal === 'noRoom') notices.warn((t) => wordsOf(t).cannotRenumber);
    else if (refusal) {
      this.buffer.reveal(missing[0]);
      notices.warn((t) => wordsOf(t).wouldCatchJump(lines));
    } else {
      this.file.peek().checkpoint('beforeRenumbering');
      this.buffer.replace(replacements);
      if (missing.length > 0) notices.warn((t) => wordsOf(t).jumpsLeft(lines));
    }
  }

  /** Deals with what the CPC has done since the last call. It is called by itself as the machine runs. */
  catchUp(): void {
    this.link.catchUp();
    this.link.compare();
    this.runner.catchUp();
  }

  private lookSoon(): void {
    this.looking ??= setTimeout(() => {
      this.looking = undefined;
      void this.services.notices.attempt(() => this.catchUp());
    }, LOOK_EVERY_MS);
  }

  private load(file: ListingFile): void {
    const { buffer } = this;
    const last = this.services.settings.add<string>('listing', '');
    const breakpoints = (file.details.peek().breakpoints ?? []) as unknown as readonly Breakpoint[];
    this.keptBreakpoints = JSON.stringify(breakpoints);
    for (const stop of this.stopFollowing) stop();
    const isSource = file.format === SOURCE;
    batch(() => {
      this.file.value = file;
      buffer.open(this.shownForm(file.content.peek()), isSource);
      if (isSource && !SOURCE_PANES.includes(this.pane.peek())) this.pane.value = 'problems';
    });
    restoreBreakpoints(buffer, breakpoints);
    this.repairs.startAfresh();
    this.loader.startAfresh();
    this.parts.job.cancel();
    this.scans.follow(file);
    this.catchUp();
    this.runner.sendBreakpoints();
    this.stopFollowing = [
      file.content.subscribe((text) => this.followFile(text)),
      file.item.subscribe((item) => {
        if (item) last.value = item.id;
      }),
      file.isDeleted.subscribe((isDeleted) => {
        if (isDeleted) queueMicrotask(() => this.file.peek() === file && this.show(this.createListing()));
      }),
    ];
  }

  private shownForm(text: string): string {
    return this.file.peek().format === SOURCE ? text : withControlPictures(text);
  }

  /** Another tab has edited the listing, or a version has been restored. */
  private followFile(stored: string): void {
    const { text } = this.buffer;
    const wanted = stored === text ? text : this.shownForm(stored);
    if (wanted !== text) this.buffer.dispatch({ changes: changesBetween(text, wanted), userEvent: FROM_FILE });
  }

  private followEdit(transaction: Transaction): void {
    const { docChanged, state, startState } = transaction;
    if (docChanged && !transaction.isUserEvent(FROM_FILE)) this.file.peek().change(this.buffer.text);
    if (!docChanged && state.field(breakpointPlaces) !== startState.field(breakpointPlaces)) this.followBreakpoints();
  }

  private followBreakpoints(): void {
    const breakpoints = breakpointsOf(this.buffer);
    const json = JSON.stringify(breakpoints);
    if (json !== this.keptBreakpoints && !this.file.peek().isDeleted.peek()) this.file.peek().describe({ breakpoints });
    this.keptBreakpoints = json;
    this.runner.sendBreakpoints();
  }
}

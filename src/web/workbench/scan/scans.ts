// A listing's scans: opening them, reading them into the text, and keeping the text and the print side by side.
import { Transaction } from '@codemirror/state';
import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { BadFileError } from '../../../formats/bad-file.ts';
import { checkPages } from '../../../scan/problems.ts';
import { describeError } from '../../errors.ts';
import { type NamedBytes, stemOf } from '../../files.ts';
import { fingerprintOf } from '../../library/item.ts';
import { LISTING, type ListingFile } from '../../library/listing-file.ts';
import type { Messages } from '../../messages/messages.ts';
import { Job } from '../job.ts';
import { FROM_FILE } from '../text/text-buffer.ts';
import type { Pages } from '../tools.ts';
import { wordsOf } from '../words.ts';
import type { Workbench } from '../workbench.ts';
import { KeptReading } from './kept-reading.ts';
import { placeLines } from './place-lines.ts';
import { type Box, isSameRow, type Point, type ReadListing, type RowMark } from './print.ts';
import { printMarks, setMarks } from './print-marks.ts';
import { Proof } from './proof.ts';
import { Ruler } from './ruler.ts';
import { type Sheet, Sheets } from './sheets.ts';

/** More pages than this are a magazine, not a listing, and the user is asked which to read. */
const MOST_READ_UNASKED = 8;

export interface Progress {
  /** Of the pages being read, from 1. */
  readonly page: number;
  readonly pages: number;
  /** Of the whole, from 0 to 1. */
  readonly share: number;
}

interface Failure {
  readonly page: number;
  readonly error: BadFileError;
}

/** A page that cannot be read does not stop the others. */
function asBadFile(error: unknown): BadFileError {
  if (error instanceof BadFileError) return error;
  throw error;
}

/** Each cause once, with its pages if several were read. */
function describeFailures(failures: readonly Failure[], pagesRead: number, t: Messages): string {
  const pages = new Map<string, number[]>();
  for (const { page, error } of failures) {
    const cause = describeError(error, t);
    pages.set(cause, [...(pages.get(cause) ?? []), page]);
  }
  const { onPages } = wordsOf(t).scan;
  return Array.from(pages, ([cause, numbers]) => (pagesRead > 1 ? onPages(numbers.join(', '), cause) : cause)).join(
    '\n',
  );
}

export class Scans {
  readonly sheets: Sheets;
  readonly ruler: Ruler;
  readonly proof: Proof;
  /** Whether the whole page is shown, and whether each line has its strip of print above it. */
  readonly showsPage = signal(true);
  readonly showsStrips: Signal<boolean>;

  private readonly bench: Workbench;
  private kept: KeptReading | undefined;
  private isUnsaved = false;
  private readonly job = new Job<Progress>();
  private readonly layoutJob = new Job<number>();

  constructor(bench: Workbench) {
    const { services, tools, file, buffer } = bench;
    this.bench = bench;
    this.showsStrips = services.settings.add<boolean>('showPrint', true);
    this.sheets = new Sheets(services, tools, file);
    this.proof = new Proof(buffer);
    this.ruler = new Ruler(
      file,
      this.sheets,
      computed(() => this.proof.marks.value.rows),
    );
    buffer.onTransaction.add((transaction) => this.followText(transaction));
    // The doubt in hand takes the room of the open tab.
    this.proof.current.subscribe((doubt) => {
      if (doubt) bench.pane.value = undefined;
    });
    buffer.settledText.subscribe(() => queueMicrotask(() => this.save()));
  }

  get progress(): ReadonlySignal<Progress | undefined> {
    return this.job.progress;
  }

  /** Before the bench puts its listing away. What has been read so far stays in it. */
  leave(): void {
    this.cancel();
    this.save();
    this.kept?.close();
  }

  follow(file: ListingFile): void {
    const { services, buffer } = this.bench;
    const kept = new KeptReading(services.library, file, buffer);
    this.kept = kept;
    this.showsPage.value = true;
    void services.notices.attempt(() => kept.loaded);
  }

  /** Pictures or PDFs that were dropped on the page become a listing of their own, and are read. */
  async openDropped(files: readonly NamedBytes[]): Promise<void> {
    const { bench } = this;
    const { library, notices } = bench.services;
    const [previous, hadScans] = [bench.file.peek(), this.sheets.all.peek().length > 0];
    const known = this.listingWith(files);
    if (known !== undefined) {
      const file = await library.open(LISTING, known);
      bench.show(file);
      await this.sheets.whenReady();
      if (bench.buffer.text.trim() === '') return this.readUnasked(this.sheets.all.peek());
      notices.tell((t) => wordsOf(t).scan.readBefore(file.name.value), {
        label: (t) => wordsOf(t).scan.readAgain,
        run: () => this.startListing(files),
      });
      return;
    }
    const opened = await this.open(files);
    const created = this.showNewListing(files);
    if (hadScans) {
      const run = async (): Promise<void> => {
        bench.show(previous);
        library.remove(created.id);
        await this.add(files, true);
      };
      notices.tell((t) => wordsOf(t).scan.newListing(created.name.value), {
        label: (t) => wordsOf(t).scan.addTo(previous.name.value),
        run,
      });
    }
    await this.readUnasked(await this.sheets.keep(opened));
  }

  /** More pages for the listing on the bench. They are read, unless the user is typing it in. */
  async add(files: readonly NamedBytes[], reads?: boolean): Promise<void> {
    if (files.length === 0) return;
    const sheets = await this.sheets.keep(await this.open(files));
    if (sheets.length > 0) this.ruler.turnTo(sheets[0]);
    this.showsPage.value = true;
    const isTyped = this.bench.buffer.text.trim() !== '' && this.proof.marks.peek().rows.length === 0;
    if (reads ?? !isTyped) await this.readUnasked(sheets);
  }

  /** Reads pages, or a box on one, into the text. Each page's lines appear as soon as it has been read. */
  async read(sheets: readonly Sheet[], box?: Box): Promise<void> {
    const { pane, services } = this.bench;
    if (sheets.length === 0) return;
    checkPages(sheets.length);
    this.cancel();
    // Half a listing has problems that are none, and the room is wanted for the print.
    pane.value = undefined;
    const first = { page: 1, pages: sheets.length, share: 0 };
    const failures = await this.job.run(first, (stop, report) => this.readPages(sheets, box, stop, report));
    if (!failures) return;
    if (failures.length > 0) services.notices.warn((t) => describeFailures(failures, sheets.length, t));
    this.showProblemsIfSettled();
  }

  /** The file goes to the bin. The text that was read from it stays. */
  remove(sheet: Sheet): void {
    this.cancel();
    this.sheets.remove(sheet);
  }

  /** Stops reading. The lines that have appeared stay. */
  cancel(): void {
    this.job.cancel();
    this.layoutJob.cancel();
  }

  /** Finds the rows of the open page for the ruler, if it has none. Nothing goes into the text. */
  async layOutPage(): Promise<void> {
    await this.kept?.loaded;
    const sheet = this.ruler.sheet.peek();
    if (!sheet || this.progress.peek() || !this.ruler.needsLayout) return;
    await this.layoutJob.run(0, async (stop, report) => {
      const reader = this.bench.tools.startReader(stop);
      const picture = await sheet.pages.greyOf(sheet.page);
      const listing = await reader.addPage({ sheet: sheet.key, picture }, report).catch(asBadFile);
      const rows = listing instanceof BadFileError ? [] : listing.lines.flatMap((line) => line.rows);
      this.ruler.setLayout(sheet.key, rows);
    });
  }

  /** A press on the page lays the ruler there, and goes to the text that was read from that row. */
  pointAt(point: Point): void {
    const { buffer } = this.bench;
    const pointed = this.ruler.pointAt(point);
    const row = pointed && this.proof.marks.peek().rows.find((each) => isSameRow(each, pointed));
    if (row) buffer.reveal({ from: row.from, to: row.from });
    else buffer.focus();
  }

  /** Puts the words that a PDF holds behind its picture at the cursor. */
  async takeText({ pages, page }: Sheet): Promise<void> {
    const text = (await pages.textOf?.(page))?.trim();
    if (text) this.bench.buffer.insert(`${text}\n`, 'input.paste');
    else this.bench.services.notices.tell((t) => wordsOf(t).scan.holdsNoText);
  }

  /** All or none, so that a bad file among them changes nothing. */
  private async open(files: readonly NamedBytes[]): Promise<(NamedBytes & { pages: Pages })[]> {
    const opened: (NamedBytes & { pages: Pages })[] = [];
    try {
      for (const file of files) opened.push({ ...file, pages: await this.bench.tools.openPages(file) });
      return opened;
    } catch (error) {
      for (const { pages } of opened) pages.close();
      throw error;
    }
  }

  /** The id of the listing that has all these scans already. */
  private listingWith(files: readonly NamedBytes[]): string | undefined {
    const { library } = this.bench.services;
    const wanted = files.map(({ bytes }) => fingerprintOf(bytes));
    return library.ofKind('listing').find(({ id }) => {
      const held = library.childrenOf(id, 'scan').map(({ fingerprint }) => fingerprint);
      return wanted.every((fingerprint) => held.includes(fingerprint));
    })?.id;
  }

  private showNewListing([{ name }]: readonly NamedBytes[]): ListingFile {
    const file = this.bench.createListing('', stemOf(name));
    this.bench.show(file);
    return file;
  }

  private async startListing(files: readonly NamedBytes[]): Promise<void> {
    this.showNewListing(files);
    await this.add(files);
  }

  private async readUnasked(sheets: readonly Sheet[]): Promise<void> {
    if (sheets.length <= MOST_READ_UNASKED) await this.read(sheets);
  }

  private async readPages(
    sheets: readonly Sheet[],
    box: Box | undefined,
    stop: AbortSignal,
    report: (progress: Progress) => void,
  ): Promise<Failure[]> {
    const { buffer, file, tools } = this.bench;
    await this.kept?.loaded;
    stop.throwIfAborted();
    if (buffer.text.trim() !== '') file.peek().checkpoint('beforeReading');
    const reader = tools.startReader(stop);
    const failures: Failure[] = [];
    let placed: readonly RowMark[] = [];
    for (const [index, sheet] of sheets.entries()) {
      const reportShare = (share: number): void =>
        report({ page: index + 1, pages: sheets.length, share: (index + share) / sheets.length });
      reportShare(0);
      if (!this.proof.current.peek()) this.ruler.turnTo(sheet);
      const picture = await sheet.pages.greyOf(sheet.page);
      const listing = await reader.addPage({ sheet: sheet.key, picture, box }, reportShare).catch(asBadFile);
      stop.throwIfAborted();
      if (listing instanceof BadFileError) {
        failures.push({ page: this.sheets.numberOf(sheet), error: listing });
        if (!box) this.ruler.setLayout(sheet.key, []);
      } else placed = this.place(listing, placed);
    }
    return failures;
  }

  /** Gives the rows that this reading has put in the text so far. */
  private place(listing: ReadListing, before: readonly RowMark[]): RowMark[] {
    const { buffer } = this.bench;
    const { rows } = buffer.state.field(printMarks);
    const removed = before.filter((row) => row.opensLine && !rows.some((kept) => isSameRow(kept, row)));
    buffer.dispatch(placeLines(buffer.state, listing, removed));
    buffer.checkNow();
    if (rows.length === 0) buffer.focus();
    return listing.lines.flatMap((line) => line.rows);
  }

  /** Once no doubt is left, what the check still finds is the next thing to look at. */
  private showProblemsIfSettled(): void {
    const { buffer, pane } = this.bench;
    const { rows, doubts } = buffer.state.field(printMarks);
    if (rows.length > 0 && doubts.length === 0 && !this.progress.peek()) pane.value ??= 'problems';
  }

  private followText(transaction: Transaction): void {
    const isOwn = !transaction.isUserEvent(FROM_FILE) && transaction.annotation(Transaction.addToHistory) !== false;
    const hasNewMarks = transaction.effects.some((effect) => effect.is(setMarks));
    this.isUnsaved ||= isOwn && (hasNewMarks || transaction.docChanged);
    if (hasNewMarks) this.save();
    if (isOwn && transaction.startState.field(printMarks).doubts.length > 0) this.showProblemsIfSettled();
    if (!transaction.selection) return;
    const { from } = transaction.newSelection.main;
    const row = transaction.state.field(printMarks).rows.findLast((each) => each.from <= from && from <= each.to);
    if (row) this.ruler.layOn(row);
  }

  private save(): void {
    if (this.isUnsaved) this.kept?.save();
    this.isUnsaved = false;
  }
}

// Keeps the CPC's program and the listing that it came from in step. A line that changed on one side only is carried
// over; anything else is put to the user.
import { batch, signal } from '@preact/signals';
import type { Emulator } from '../../../emulator/emulator.ts';
import { applyReplacements } from '../../../listing/repair/repair.ts';
import { isTokenisedProgram } from '../../../listing/stored-lines.ts';
import { linesOfProgram } from '../../../listing/tokenised.ts';
import { type ListingFile, listingOf } from '../../library/listing-file.ts';
import type { Notices } from '../../notices.ts';
import { changesBetween } from '../text/text-buffer.ts';
import { wordsOf } from '../words.ts';
import type { Workbench } from '../workbench.ts';
import { differences, isRenumbered, type Lines, linesOfText, takeLines, textOfLines } from './merge.ts';
import { type ProgramChange, ProgramWatch } from './program-watch.ts';

export interface Dispute {
  readonly reason: 'bothChanged' | 'renumbered' | 'changedItself';
  /** The lines that changed on the CPC. */
  readonly numbers: readonly number[];
}

const NO_LINES: Lines = new Map();
const MOST_NUMBERS_NAMED = 6;

export function nameLines(numbers: readonly number[]): string {
  return numbers.slice(0, MOST_NUMBERS_NAMED).join(', ') + (numbers.length > MOST_NUMBERS_NAMED ? '…' : '');
}

export class ProgramLink {
  /** The listing that the CPC's program came from. It need not be the one on the bench. */
  readonly source = signal<ListingFile | undefined>(undefined);
  /** What is to be asked about `source`. */
  readonly dispute = signal<Dispute | undefined>(undefined);
  /** How many lines the CPC holds of a program that came from no listing, while that is on offer. */
  readonly offered = signal(0);

  private readonly bench: Workbench;
  private readonly emulator: Emulator;
  private readonly notices: Notices;
  private readonly watch: ProgramWatch;
  /** The CPC's program. */
  private held = NO_LINES;
  /** The CPC's program when it was last compared with the text of `source`. */
  private compared = NO_LINES;
  private hasChangedItself = false;
  /** Whether a program with no source was typed from the start, or only edited: either way it may be the only copy. */
  private typing: 'none' | 'edited' | 'whole' = 'whole';

  constructor(bench: Workbench) {
    const { session, notices } = bench.services;
    this.bench = bench;
    this.emulator = session.emulator;
    this.notices = notices;
    this.watch = new ProgramWatch(session.emulator);
    // Nothing was watching until now. A program that the page did not start may have been typed.
    for (const { program } of this.watch.takeChanges())
      this.follow({ program, cause: session.program.peek() ? 'replaced' : 'typed' });
  }

  /** Whether the CPC's program came from the listing on the bench. */
  get isLinked(): boolean {
    return this.source.value === this.bench.file.value;
  }

  /** The line as the CPC holds it. */
  lineOnCpc(number: number): string | undefined {
    return this.held.get(number);
  }

  /** Deals with whatever has happened to the CPC's program. */
  catchUp(): void {
    for (const change of this.watch.takeChanges()) {
      this.follow(change);
      this.compare();
    }
  }

  /** For when the CPC has just been given this listing, or the listing has just been made from the CPC's program. */
  linkTo(file: ListingFile): void {
    for (const change of this.watch.takeChanges()) this.follow(change);
    this.compared = this.held;
    batch(() => {
      this.source.value = file;
      this.dispute.value = undefined;
      this.offered.value = 0;
    });
  }

  /** Brings the listing on the bench up to date with the CPC, if they belong together. */
  compare(): void {
    if (this.source.peek()?.isDeleted.peek()) this.loseSource();
    const { buffer, file } = this.bench;
    if (this.held.size === 0 || buffer.isSource.peek() || (this.source.peek() && !this.isLinked)) return;
    if (this.isLinked && this.held === this.compared) return;
    // The text of a tokenised file may not give the same lines again.
    const { program } = listingOf(file.peek());
    const mine = program ? linesOfProgram(program) : linesOfText(buffer.text, buffer.version.peek());
    if (this.isLinked) this.merge(mine);
    else if (differences(mine, this.held).length === 0) this.linkTo(file.peek());
    else if (buffer.text.trim() === '' && this.typing === 'whole') {
      this.take([...this.held.keys()]);
      this.linkTo(file.peek());
    }
  }

  takeTheirs(): void {
    const dispute = this.dispute.peek();
    if (!dispute) return;
    const { buffer } = this.bench;
    const isWhole = dispute.reason === 'renumbered';
    this.take(isWhole ? differences(linesOfText(buffer.text, buffer.version.peek()), this.held) : dispute.numbers);
    this.dispute.value = undefined;
  }

  /** The CPC's version goes into the history, since the next run will replace it. */
  keepMine(): void {
    this.source.peek()?.addVersion(this.textOfCpc(), 'onCpc');
    this.compared = this.held;
    this.dispute.value = undefined;
  }

  /** Opens the program on offer as a listing of its own. */
  openOffered(): void {
    const title = this.typing === 'whole' ? undefined : this.bench.services.session.program.peek()?.title;
    const file = this.bench.createListing(this.textOfCpc(), title);
    file.store();
    this.linkTo(file);
    this.bench.show(file);
  }

  declineOffered(): void {
    this.offered.value = 0;
  }

  /** Before the bench replaces the CPC's program: what was typed on the CPC alone is kept in the library. */
  keepTyped(): void {
    this.catchUp();
    if (this.source.peek() || this.held.size === 0 || this.typing === 'none') return;
    const file = this.bench.createListing(this.textOfCpc(), this.bench.words.typedOnCpc);
    file.store();
    this.linkTo(file);
    this.notices.tell((t) => wordsOf(t).keptAsListing(file.name.value));
  }

  private textOfCpc(): string {
    return textOfLines(this.held, this.emulator.build.language);
  }

  private follow({ cause, program }: ProgramChange): void {
    const lines = isTokenisedProgram(program) ? linesOfProgram(program) : NO_LINES;
    if (differences(this.held, lines).length === 0) return;
    if (cause === 'replaced') {
      this.fileUnsettled();
      this.source.value = undefined;
      this.typing = lines.size === 0 ? 'whole' : 'none';
    } else if (cause === 'typed' && this.typing === 'none') this.typing = 'edited';
    this.hasChangedItself = cause === 'running' || (this.hasChangedItself && cause === 'typed');
    this.held = lines;
    if (!this.source.peek()) this.offered.value = lines.size;
  }

  /** The program is going, so changes that its listing has not taken go into that listing's history. */
  private fileUnsettled(): void {
    const source = this.source.peek();
    if (!source || source.isDeleted.peek() || (!this.dispute.peek() && this.held === this.compared)) return;
    this.keepMine();
    this.notices.tell((t) => wordsOf(t).keptInHistory(source.name.value));
  }

  private loseSource(): void {
    this.typing = this.dispute.peek() || this.held !== this.compared ? 'edited' : 'none';
    this.source.value = undefined;
    this.dispute.value = undefined;
  }

  private merge(mine: Lines): void {
    const { compared: before, held: now, hasChangedItself } = this;
    const standing = this.dispute.peek();
    const unsettled = new Set(standing?.numbers);
    const changed = differences(mine, now).filter(
      (number) => unsettled.has(number) || before.get(number) !== now.get(number),
    );
    this.compared = now;
    this.hasChangedItself = false;
    this.dispute.value = undefined;
    if (changed.length === 0) return;

    const isTextChanged = differences(before, mine).length > 0;
    const hasLostPairs = isRenumbered(before, mine) || (isTextChanged && isRenumbered(before, now));
    if (hasLostPairs || standing?.reason === 'renumbered') {
      this.dispute.value = { reason: 'renumbered', numbers: changed };
      return;
    }
    const isFree = (number: number): boolean =>
      !hasChangedItself && !unsettled.has(number) && mine.get(number) === before.get(number);
    const [free, disputed] = [changed.filter(isFree), changed.filter((number) => !isFree(number))];
    if (free.length > 0) {
      this.take(free);
      this.notices.tell((t) => wordsOf(t).fromCpc(nameLines(free)));
    }
    const reason = hasChangedItself ? 'changedItself' : 'bothChanged';
    if (disputed.length > 0) this.dispute.value = { reason, numbers: disputed };
  }

  private take(numbers: readonly number[]): void {
    const { buffer, file } = this.bench;
    if (buffer.text !== '') file.peek().checkpoint('beforeCpcLines');
    const { text } = buffer;
    const wanted = applyReplacements(text, takeLines(text, numbers, this.held, buffer.characterSet.peek()));
    buffer.dispatch({ changes: changesBetween(text, wanted), userEvent: 'input.cpc' });
  }
}

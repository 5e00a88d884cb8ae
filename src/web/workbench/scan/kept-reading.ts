// Stores the marks beside the listing, with the text that they were made on. If the listing has changed without them,
// as it does in another tab, they are moved by the difference.
import { ChangeSet, Transaction } from '@codemirror/state';
import { strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import type { Library } from '../../library/library.ts';
import type { ListingFile } from '../../library/listing-file.ts';
import type { Format, OpenFile } from '../../library/open-file.ts';
import { changesBetween, type TextBuffer } from '../text/text-buffer.ts';
import type { PrintMarks } from './print.ts';
import { moveMarks, NO_MARKS, printMarks, setMarks } from './print-marks.ts';

interface Reading extends PrintMarks {
  readonly version: 1;
  readonly text: string;
}

const offset = v.pipe(v.number(), v.integer(), v.minValue(0));
const point = v.tuple([v.number(), v.number()]);
const patch = { sheet: v.string(), corners: v.tuple([point, point, point, point]) };
const mark = { ...patch, from: offset, to: offset };
const reason = v.picklist(['print', 'fault', 'number', 'spaces', 'joined']);
const SCHEMA = v.pipe(
  v.object({
    version: v.literal(1),
    text: v.string(),
    rows: v.array(v.object({ ...mark, opensLine: v.boolean(), columns: offset, isChecked: v.optional(v.boolean()) })),
    doubts: v.array(v.object({ ...mark, reason, choices: v.array(v.string()), twin: v.optional(v.string()) })),
    leftOut: v.array(v.object({ ...patch, text: v.string() })),
  }),
  v.check(({ text, rows, doubts }) => [...rows, ...doubts].every(({ from, to }) => from <= to && to <= text.length)),
);

const READING: Format<Reading> = {
  kind: 'reading',
  parse: (bytes) => v.parse(SCHEMA, JSON.parse(strFromU8(bytes))),
  write: (reading) => strToU8(JSON.stringify(reading)),
  // Two tabs that write at once hold much the same marks, and the text itself is safe in the listing.
  merge: (ours) => ours,
};

/** The marks of one listing, for as long as it is on the bench. */
export class KeptReading {
  /** Resolves once what was stored is in the text. */
  readonly loaded: Promise<void>;

  private readonly library: Library;
  private readonly listing: ListingFile;
  private readonly buffer: TextBuffer;
  private file: OpenFile<Reading> | undefined;
  /** What this tab last read or wrote. */
  private known: Reading | undefined;
  private stopFollowing: (() => void) | undefined;
  private isOpen = true;

  constructor(library: Library, listing: ListingFile, buffer: TextBuffer) {
    this.library = library;
    this.listing = listing;
    this.buffer = buffer;
    this.loaded = this.load();
  }

  save(): void {
    const { library, listing, buffer } = this;
    const marks = buffer.state.field(printMarks);
    if (listing.isDeleted.peek() || (!this.file && marks.rows.length === 0)) return;
    this.known = { version: 1, text: buffer.text, ...marks };
    if (!this.file) {
      const empty: Reading = { version: 1, text: '', ...NO_MARKS };
      this.file = library.create(READING, { id: `${listing.id}-reading`, name: '', parent: listing.id }, empty);
    }
    this.file.change(this.known);
    this.stopFollowing ??= this.file.content.subscribe((reading) => this.show(reading));
  }

  close(): void {
    this.isOpen = false;
    this.stopFollowing?.();
  }

  private async load(): Promise<void> {
    const [item] = this.library.childrenOf(this.listing.id, 'reading');
    const file = item && (await this.library.open(READING, item.id));
    if (!file || !this.isOpen) return;
    this.file = file;
    this.stopFollowing = file.content.subscribe((reading) => this.show(reading));
  }

  private show(reading: Reading): void {
    if (reading === this.known) return;
    this.known = reading;
    const { text, state } = this.buffer;
    const changes = ChangeSet.of(changesBetween(reading.text, text), reading.text.length);
    const marks = moveMarks(reading, changes, state.doc);
    this.buffer.dispatch({ effects: setMarks.of(marks), annotations: Transaction.addToHistory.of(false) });
  }
}

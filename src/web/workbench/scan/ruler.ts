// The reading ruler. It lies on one row of print, and steps through the rows that the reader finds, in reading order.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { ListingFile } from '../../library/listing-file.ts';
import { type Corners, contains, isSameRow, type Patch, type Point, type PrintedRow, pointIn } from './print.ts';
import type { Sheet, Sheets } from './sheets.ts';

/** Where no rows are known, the ruler is about a row of print high and a column wide, as shares of the page. */
const BARE_HEIGHT = 1 / 70;
const BARE_WIDTH = 1 / 3;

/** It is kept with the listing. */
type Place = { readonly sheet: string; readonly corners?: Corners };

export class Ruler {
  /** The page that is open. */
  readonly sheet: ReadonlySignal<Sheet | undefined>;
  readonly rows: ReadonlySignal<readonly PrintedRow[]>;
  readonly row: ReadonlySignal<Patch | undefined>;

  private readonly file: ReadonlySignal<ListingFile>;
  private readonly sheets: Sheets;
  /** The rows of each page that has been laid out, by its key. */
  private readonly layouts = signal<ReadonlyMap<string, readonly PrintedRow[]>>(new Map());

  /** `readRows` are those that the text was read from, which need no laying out again. */
  constructor(file: ReadonlySignal<ListingFile>, sheets: Sheets, readRows: ReadonlySignal<readonly PrintedRow[]>) {
    this.file = file;
    this.sheets = sheets;
    const place = computed(() => file.value.details.value.ruler as Place | undefined);
    this.sheet = computed(() => {
      const all = sheets.all.value;
      // The first release kept the page with the scan.
      return sheets.find(place.value?.sheet) ?? all.find(({ scan, page }) => scan.details?.page === page) ?? all[0];
    });
    this.rows = computed(() => {
      const key = this.sheet.value?.key;
      const read = readRows.value.filter(({ sheet }) => sheet === key);
      return read.length > 0 ? read : (this.layouts.value.get(key ?? '') ?? read);
    });
    this.row = computed(() => {
      const { sheet, corners } = place.value ?? {};
      return sheet !== undefined && sheet === this.sheet.value?.key && corners
        ? { sheet, corners }
        : this.rows.value[0];
    });
  }

  get needsLayout(): boolean {
    const sheet = this.sheet.value;
    return sheet !== undefined && this.rows.value.length === 0 && !this.layouts.value.has(sheet.key);
  }

  setLayout(sheet: string, rows: readonly PrintedRow[]): void {
    this.layouts.value = new Map(this.layouts.peek()).set(sheet, rows);
  }

  turnTo({ key }: Sheet): void {
    if (key !== this.sheet.peek()?.key) this.file.peek().describe({ ruler: { sheet: key } });
  }

  layOn({ sheet, corners }: Patch): void {
    const now = this.row.peek();
    if (now?.sheet === sheet && now.corners.join() === corners.join()) return;
    if (this.sheets.find(sheet)) this.file.peek().describe({ ruler: { sheet, corners } });
  }

  /** Lays it on the row under a point, or else just there. Gives the row, if there is one. */
  pointAt(point: Point): PrintedRow | undefined {
    const sheet = this.sheet.peek()?.key;
    const row = this.rows.peek().find(({ corners }) => contains(corners, point));
    const [left, right] = [point[0] - BARE_WIDTH / 2, point[0] + BARE_WIDTH / 2];
    const [top, bottom] = [point[1] - BARE_HEIGHT / 2, point[1] + BARE_HEIGHT / 2];
    // biome-ignore format: the four corners
    if (sheet) this.layOn(row ?? { sheet, corners: [[left, top], [right, top], [right, bottom], [left, bottom]] });
    return row;
  }

  /** To the next row or the one before, over the page if need be. Gives false if there is no ruler. */
  move(direction: 1 | -1): boolean {
    return this.moveTo(direction, () => true);
  }

  /** To the start of the next program line, however many rows this one took in print. */
  moveToNextLine(): void {
    this.moveTo(1, ({ opensLine }) => opensLine);
  }

  private moveTo(direction: 1 | -1, isWanted: (row: PrintedRow) => boolean): boolean {
    const [now, rows, all] = [this.row.peek(), this.rows.peek(), this.sheets.all.peek()];
    if (!now) return false;
    const index = rows.findIndex((row) => isSameRow(row, now));
    if (index < 0) {
      const corner = (along: number, down: number): Point => pointIn(now.corners, along, down + direction);
      const corners = [corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)] as const;
      if (corners[3][1] > 0 && corners[0][1] < 1) this.layOn({ sheet: now.sheet, corners });
      return true;
    }
    const next = direction > 0 ? rows.slice(index + 1).find(isWanted) : rows.slice(0, index).findLast(isWanted);
    const nextSheet = all[all.findIndex(({ key }) => key === now.sheet) + direction];
    if (next) this.layOn(next);
    else if (nextSheet) {
      this.turnTo(nextSheet);
      const last = this.rows.peek().at(-1);
      if (direction < 0 && last) this.layOn(last);
    }
    return true;
  }
}

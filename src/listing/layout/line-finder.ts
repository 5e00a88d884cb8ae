// Decides, row by row, whether each starts a line, continues one, or is prose.
import type { MappedText } from '../characters.ts';
import {
  countFaults,
  damagedOpeningsOf,
  endsInString,
  isSoundLine,
  isStatement,
  looksLikeCode,
  type Opening,
  openingOf,
  opensStatement,
} from './openings.ts';
import type { PrintedSum } from './printed-sums.ts';
import { indentOf, isBlankRow, joinTexts, type Range, type Row, sliceText } from './rows.ts';
import { Wrapping } from './wrapping.ts';

/** Where two rows of a line meet, and the spaces or the line feed that belong there. */
export interface Seam extends Range {
  readonly spaces: string;
}

/** A line while its rows are being gathered. */
export interface Draft {
  mapped: MappedText;
  readonly first: Row;
  last: Row;
  readonly meantNumber: Opening | undefined;
  readonly seams: Seam[];
  sum: PrintedSum | undefined;
}

/** More than two lines' worth is not a wrapped line, and joining on would take quadratic time. */
const LONGEST_JOIN = 512;
const MOST_BLANK_ROWS = 25;
const BARE_NUMBER = /^\s*\d+\s*$/;
/** What articles tell the reader to type once the listing is in, and what a CPC answers. */
const DIRECT_COMMAND = /^\s*(RUN|SAVE|LIST|LOAD|NEW|CAT|Ready)\b/i;
/** A first line behind some stray mark, which must be reported rather than dropped as a title. */
const MARKED_LINE = /^\s*[^\w\s#]\S{0,6} ?\d+ (REM|MODE|CLS|MEMORY|')/;

/** Whether every row is a line of its own, in order, as in a file that a CPC or a programmer wrote. */
function areAllLines(rows: readonly Row[]): boolean {
  let previous = 0;
  return rows.every((row) => {
    if (isBlankRow(row)) return true;
    const number = Number(/^\s*(\d+)[ \t]+[^\d\s]/.exec(row.text)?.[1]);
    const isInOrder = number > previous || (number === 0 && isSoundLine(row.text));
    previous = Math.max(previous, number);
    return isInOrder;
  });
}

export class LineFinder {
  readonly drafts: Draft[] = [];
  readonly prose: Row[] = [];
  private readonly rows: readonly Row[];
  private readonly wrapping: Wrapping;
  /** For each row, the number of the next row that surely starts a line. */
  private readonly nextNumbers: number[];
  /** The number of the last line. */
  private lastNumber = 0;
  private index = 0;
  /** The line that the row above belongs to. */
  private open: Draft | undefined;
  /** How many blank rows have come since the last row of that line. */
  private blankRows = 0;

  /** `sums` holds the checksum that was taken from each row. */
  constructor(rows: readonly Row[], sums: readonly (PrintedSum | undefined)[]) {
    this.rows = rows;
    this.wrapping = new Wrapping(rows);
    this.nextNumbers = new Array<number>(rows.length);
    let nextNumber = Number.POSITIVE_INFINITY;
    for (let index = rows.length - 1; index >= 0; index--) {
      this.nextNumbers[index] = nextNumber;
      const opening = openingOf(rows[index].text);
      if (opening?.isRegular && opening.number > 0) nextNumber = opening.number;
    }
    const isPlain = areAllLines(rows);
    for (; this.index < rows.length; this.index++) {
      const row = rows[this.index];
      if (!isPlain) this.place(row);
      else if (!isBlankRow(row)) this.start(row, undefined, undefined);
      const line = this.open ?? this.drafts.at(-1);
      if (line && (this.open || isBlankRow(rows[this.index]))) line.sum ??= sums[this.index];
    }
  }

  private get isAfterLastLine(): boolean {
    return this.nextNumbers[this.index] === Number.POSITIVE_INFINITY;
  }

  private isInOrder({ number }: Opening): boolean {
    return number > this.lastNumber && number < this.nextNumbers[this.index];
  }

  private place(row: Row): void {
    const isOpen = this.open && this.open.mapped.text.length <= LONGEST_JOIN && this.blankRows <= MOST_BLANK_ROWS;
    const line = isOpen ? this.open : undefined;
    if (isBlankRow(row)) {
      this.placeBlank(row, line);
      return;
    }
    const opening = openingOf(row.text);
    const meant = this.meantOpening(row, opening, line);
    if (meant) this.start(row, meant, meant);
    else if (line && this.continues(line, row, opening)) this.join(line, row);
    else if (this.isProse(row, opening)) {
      this.prose.push(row);
      this.open = undefined;
    } else this.start(row, opening && (opening.isRegular || this.isInOrder(opening)) ? opening : undefined, undefined);
  }

  /** A row of spaces under a full row is part of a wrapped string. */
  private placeBlank(row: Row, line: Draft | undefined): void {
    const isWrapped = line && this.blankRows === 0 && row.width > 0 && this.wrapping.isFull(line.last, row);
    if (row.isSetAside) this.open = undefined;
    else if (isWrapped && endsInString(line.mapped.text)) this.join(line, row);
    else this.blankRows++;
  }

  private start(row: Row, opening: Opening | undefined, meantNumber: Opening | undefined): void {
    this.open = {
      mapped: sliceText(row, indentOf(row)),
      first: row,
      last: row,
      meantNumber,
      seams: [],
      sum: undefined,
    };
    this.drafts.push(this.open);
    this.lastNumber = opening?.number || this.lastNumber;
    this.blankRows = 0;
  }

  private join(line: Draft, row: Row): void {
    const rest = sliceText(row, Math.min(indentOf(row), this.wrapping.hangingIndent));
    const spaces = this.wrapping.gap(line.mapped.text, line.last, rest.text, this.blankRows);
    line.seams.push({ from: line.last.to, to: rest.offsets[0], spaces });
    line.mapped = joinTexts(line.mapped, spaces, rest);
    line.last = row;
    this.blankRows = 0;
  }

  private faultsIfJoined({ mapped: { text }, last }: Draft, row: Row): number {
    return countFaults(text + this.wrapping.gap(text, last, row.text, this.blankRows) + row.text);
  }

  /** Whether `row` finishes a statement or a string that `line` leaves open. */
  private completes(line: Draft, row: Row): boolean {
    const { text } = line.mapped;
    if (/\b(THEN|ELSE) *$/i.test(text) && !openingOf(row.text)?.isRegular && this.faultsIfJoined(line, row) === 0)
      return !/REM|'/i.test(text);
    return (endsInString(text) && endsInString(row.text)) || this.faultsIfJoined(line, row) < countFaults(text);
  }

  /** The number that a row opens with once its look-alikes are read as digits, if that puts it in order. */
  private meantOpening(row: Row, opening: Opening | undefined, line: Draft | undefined): Opening | undefined {
    const readsWell = opening !== undefined && this.isInOrder(opening) && opensStatement(row.text.slice(opening.end));
    if (readsWell && opening.isRegular) return undefined;
    const wrapped = line && this.wrapping.isFull(line.last, row) ? line : undefined;
    const needsProof = readsWell || (wrapped && endsInString(wrapped.mapped.text));
    const meant = damagedOpeningsOf(row.text).find((each) => this.isInOrder(each) && (each.isRegular || !needsProof));
    return meant && wrapped && this.completes(wrapped, row) ? undefined : meant;
  }

  private continues(line: Draft, row: Row, opening: Opening | undefined): boolean {
    // A terminal's colour codes would hide the line behind them in the one above.
    if (row.text.startsWith('\x1b[') && !endsInString(line.mapped.text)) return false;
    const isFull = this.wrapping.isFull(line.last, row);
    if (this.blankRows > 0 && !this.mayCrossBlankRows(line, row, isFull)) return false;
    return opening ? this.digitsContinue(line, row, opening, isFull) : this.textContinues(line, row, isFull);
  }

  /** A blank row usually ends a line, so it takes more to show that the line goes on after one. */
  private mayCrossBlankRows(line: Draft, row: Row, isFull: boolean): boolean {
    const { text } = line.mapped;
    if (this.completes(line, row)) return true;
    if (/^\s*ELSE\b/.test(row.text)) return true;
    if (BARE_NUMBER.test(row.text))
      return isFull && (/,$/.test(text) || (this.wrapping.isDoubleSpaced && /\d$/.test(text)));
    if (isFull && (this.wrapping.isDoubleSpaced || endsInString(text))) return true;
    const joinsWell = this.faultsIfJoined(line, row) === 0;
    const endsPart = this.isAfterLastLine || this.nextNumbers[this.index] < this.lastNumber;
    return looksLikeCode(row.text) ? isFull || joinsWell : isFull && joinsWell && !endsPart;
  }

  private digitsContinue(line: Draft, row: Row, opening: Opening, isFull: boolean): boolean {
    const rest = row.text.slice(opening.end);
    const isInOrder = this.isInOrder(opening);
    if (isInOrder && opensStatement(rest)) return false;
    if (opening.isRegular)
      return isFull && (this.completes(line, row) || (opening.number === 0 && !isSoundLine(row.text)));
    // In order and before a word, it is more likely a line whose first word is damaged.
    if (isInOrder && /^\s+\S|^[a-z]{3}/i.test(rest)) {
      const isClause = /^\s*(ELSE|THEN|TO|STEP|AND|OR|GOTO|GOSUB)\b/i.test(rest);
      return (
        isFull &&
        (this.completes(line, row) || ((isClause || /^\S/.test(rest)) && this.faultsIfJoined(line, row) === 0))
      );
    }
    return isFull || this.completes(line, row) || (!isInOrder && /^[^\sa-z]/i.test(rest));
  }

  private textContinues(line: Draft, row: Row, isFull: boolean): boolean {
    if ((isFull && !this.isAfterLastLine) || this.completes(line, row)) return true;
    const joinsWell = this.faultsIfJoined(line, row) === 0;
    if (isFull) return joinsWell || looksLikeCode(row.text) || !/\s\w+\s/.test(row.text);
    // Some authors break a long line after a colon, and indent the rest.
    if (/:\s*$/.test(line.mapped.text) && indentOf(row) > 0 && joinsWell) return true;
    if (/^\s*(ELSE|THEN|STEP)\b/.test(row.text)) return true;
    const standsAlone = countFaults(row.text) === 0 && opensStatement(row.text);
    return !standsAlone && looksLikeCode(row.text) && (joinsWell || !this.isAfterLastLine);
  }

  private isProse({ text }: Row, opening: Opening | undefined): boolean {
    const isAmongLines = this.drafts.length > 0 && !this.isAfterLastLine;
    if (!opening) {
      if (MARKED_LINE.test(text)) return false;
      if (isAmongLines && (looksLikeCode(text) || (isStatement(text) && /^\s*([A-Z]{2}|[a-z]{2})/.test(text))))
        return DIRECT_COMMAND.test(text) && !looksLikeCode(text);
      return !(looksLikeCode(text) && countFaults(text) === 0 && !DIRECT_COMMAND.test(text));
    }
    // Typed on a CPC, a bare number deletes that line. In a file it is a page number, unless LIST wrote an empty line.
    if (BARE_NUMBER.test(text))
      return !((this.isInOrder(opening) || opening.number === 0) && /\d $/.test(text) && this.blankRows === 0);
    if (opening.isRegular || looksLikeCode(text)) return false;
    // A page's heading may open with its number, and must not replace the line that has the same one.
    if (isAmongLines) return !this.isInOrder(opening) && /^\s*\d+\W+[a-z]/i.test(text) && countFaults(text) > 0;
    // A title may open with digits, as `3D Maze` and `4 in a row` do.
    const rest = text.slice(opening.end);
    if (rest.trim() !== '' && countFaults(text) === 0) return false;
    const below = this.rows[this.index + 1];
    const standsApart = this.drafts.length === 0 && below !== undefined && !openingOf(below.text);
    return (
      !this.isInOrder(opening) ||
      (standsApart && /[a-z]{2} .*[a-z]{3}/.test(rest)) ||
      /^[a-z.)]{1,2}\s+[a-z]{3}/i.test(rest)
    );
  }
}

// A listing, and the program that a CPC would hold once it was typed in.
import { joinProgram, PROGRAM_START } from '../basic/tokens/program.ts';
import { type BasicVersion, TOKEN } from '../basic/tokens/table.ts';
import { MAXIMUM_LINE_LENGTH, tokeniseLine } from '../basic/tokens/tokenise.ts';
import { skipToken } from '../basic/tokens/walk.ts';
import { bytesOfText } from '../formats/byte-text.ts';
import type { Language } from '../machine/models.ts';
import { languageOf } from './characters.ts';
import { layOut, type SourceLine } from './layout/layout.ts';
import { positionFinder, quotationOf } from './positions.ts';
import { badListing } from './problems.ts';

/** From the start of the program to HIMEM, on a CPC with no disc drive. */
export const LARGEST_PROGRAM = 0xab80 - PROGRAM_START;

export interface Listing {
  /** Unicode, with LF ends. It keeps the rows of the file, titles and all. */
  readonly text: string;
  /** The character set that its accents call for, if it has any. */
  readonly language: Language | undefined;
  /** The bytes of a file that was tokenised, which may hold more than LIST shows. */
  readonly program: Uint8Array | undefined;
  /** The kind of document that the text was taken out of. */
  readonly markup?: 'HTML' | 'RTF' | 'Markdown';
}

export function listingOfText(text: string): Listing {
  return { text, language: languageOf(text), program: undefined };
}

/** How many keys a line takes to type. LIST may show more, because it spells out `?` and puts a space after it. */
export function typedLength(line: string): number {
  const { length } = line.trimEnd();
  if (length <= MAXIMUM_LINE_LENGTH || length > MAXIMUM_LINE_LENGTH * 4) return length;
  const { tokens, columns } = tokeniseLine(line);
  let saved = 0;
  for (let at = 0; at < tokens.length; at = skipToken(tokens, at)) {
    if (tokens[at] === TOKEN.PRINT) saved += /^(RINT ?)?/i.exec(line.slice(columns[at] + 1))?.[0].length ?? 0;
  }
  return length - saved > MAXIMUM_LINE_LENGTH ? length : length - saved;
}

/**
 * The lines that a CPC would keep if they were typed: in order, with a later line replacing an earlier one. A line 0
 * cannot be typed. It comes from a program that was patched to hide it, and stays where it stands.
 */
export function keptLines(lines: readonly SourceLine[]): SourceLine[] {
  const lastWithNumber = new Map(lines.map((line) => [line.number, line]));
  let place = 0;
  const placed = lines.map((line) => {
    place = line.number || place;
    return { line, place };
  });
  return placed
    .filter(({ line }) => !line.number || lastWithNumber.get(line.number) === line)
    .sort((a, b) => a.place - b.place)
    .map(({ line }) => line);
}

function typedLines({ text, language }: Listing): SourceLine[] {
  const { lines } = layOut(text, language);
  if (text.trim() !== '' && lines.every(({ number }) => number === undefined) && !/^\s*\d/.test(lines[0]?.text ?? ''))
    throw badListing('listing.noLines');
  for (const line of lines) {
    if (line.number === undefined) {
      throw badListing('listing.noNumber', { row: positionFinder(text)(line.from).row, text: quotationOf(text, line) });
    }
    const length = typedLength(line.text);
    if (length > MAXIMUM_LINE_LENGTH) throw badListing('listing.longLine', { line: line.number, length });
  }
  return keptLines(lines);
}

/** A row that was padded with spaces is cut to what a CPC takes. LIST itself adds only a few. */
function fittingText({ text }: SourceLine): string {
  if (text.length < MAXIMUM_LINE_LENGTH + 8) return text;
  return text.slice(0, Math.max(MAXIMUM_LINE_LENGTH, text.trimEnd().length));
}

/** The bytes that BASIC holds from &170 once the listing is loaded. */
export function programOf(listing: Listing, version: BasicVersion = '1.1'): Uint8Array {
  const program =
    listing.program ??
    joinProgram(
      typedLines(listing).map((line) => {
        const { number = 0, start } = line;
        const { tokens, tooLong } = tokeniseLine(fittingText(line).slice(start), version);
        if (tooLong) throw badListing('listing.tooManyTokens', { line: number });
        return { number, tokens };
      }),
    );
  if (program.length > LARGEST_PROGRAM)
    throw badListing('listing.noRoom', { bytes: program.length, room: LARGEST_PROGRAM });
  return program;
}

/** The listing as a CPC saves it with `,A`: its own characters, CR LF ends and a closing &1A. */
export function asciiFileOf(listing: Listing): Uint8Array {
  return bytesOfText(
    `${typedLines(listing)
      .map((line) => `${fittingText(line)}\r\n`)
      .join('')}\x1a`,
  );
}

/** Whether LOAD would read `asciiFileOf` as the same program. It takes some control codes for the end of a line or file. */
export function loadsAsText(listing: Listing): boolean {
  return (
    !listing.program &&
    typedLines(listing).every(
      (line) =>
        line.number !== 0 &&
        line.text.slice(line.start).trim() !== '' &&
        fittingText(line).length < MAXIMUM_LINE_LENGTH &&
        ![...line.text].some((character) => '\n\r\x1a'.includes(character)),
    )
  );
}

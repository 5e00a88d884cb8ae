// Reads a BASIC program from a file in any form. This brings in the libraries for HTML and character sets, so the page
// loads it only when a file is opened.
import { PROGRAM_START } from '../basic/tokens/program.ts';
import { CONTENT_BITS, contentOf, FILE_TYPE, parseHeader } from '../formats/amsdos/header.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { isSna, parseSna } from '../formats/sna.ts';
import type { Language } from '../machine/models.ts';
import { decodeText } from './decode.ts';
import { layOut } from './layout/layout.ts';
import { countFaults, readsAsProse } from './layout/openings.ts';
import { LARGEST_PROGRAM, type Listing, listingOfText } from './listing.ts';
import { isHtml, textOfHtml } from './markup/html.ts';
import { isQuoted, withoutQuoteMarks } from './markup/quoted.ts';
import { isRtf, textOfRtf } from './markup/rtf.ts';
import { badListing } from './problems.ts';
import { findLines, isTokenisedProgram } from './stored-lines.ts';
import { textOfProgram } from './tokenised.ts';

export { asciiFileOf, type Listing, listingOfText, programOf } from './listing.ts';

/** Several times the text of the largest program that a CPC can hold, even in UTF-16. */
const LARGEST_LISTING = 1 << 20;
/** A CPC has room for some 7,000 lines at the very most. */
const MOST_ROWS = 20_000;
/** Enough of a file's opening to tell that it is a listing. */
const OPENING = 0x4000;

function listingOfProgram(program: Uint8Array, language: Language): Listing {
  return { text: textOfProgram(program, language), language: undefined, program };
}

function programInSnapshot(bytes: Uint8Array): Uint8Array {
  const memory = parseSna(bytes).ram.subarray(PROGRAM_START, PROGRAM_START + LARGEST_PROGRAM);
  const { lines, end } = findLines(memory);
  if (lines.length === 0) throw badListing('listing.emptySnapshot');
  return memory.slice(0, end);
}

function listingOfDocument(text: string): Listing {
  if (isRtf(text)) return { ...listingOfText(textOfRtf(text)), markup: 'RTF' };
  if (isHtml(text)) return { ...listingOfText(textOfHtml(text)), markup: 'HTML' };
  return isQuoted(text) ? { ...listingOfText(withoutQuoteMarks(text)), markup: 'Markdown' } : listingOfText(text);
}

/** A zero in a numbered row is damage to a listing. Anywhere else, it shows that the file is not text. */
function problemOfZero(text: string): BadFileError {
  const rows = text.slice(0, text.indexOf('\0')).split('\n');
  const isInLine = /^\s*\d+ [ -~]{3}/.test(rows[rows.length - 1]);
  return isInLine ? badListing('listing.zeroByte', { row: rows.length }) : badListing('listing.binary');
}

/** `language` is the character set in which to show a tokenised program. */
export function readListing(bytes: Uint8Array, language: Language = 'en'): Listing {
  if (bytes.length > LARGEST_LISTING) throw badListing('listing.tooLarge');
  if (bytes.length === 0) throw badListing('listing.empty');
  if (isSna(bytes)) return listingOfProgram(programInSnapshot(bytes), language);
  const header = parseHeader(bytes);
  const body = header ? contentOf(bytes, header) : bytes;
  const saysBasic = header !== undefined && (header.type & CONTENT_BITS) === FILE_TYPE.basic;
  const isEmpty = !body[0] && !body[1];
  if (saysBasic ? isEmpty || findLines(body).lines.length > 0 : isTokenisedProgram(body))
    return listingOfProgram(body, language);
  // Some tools put a BASIC header on text.
  const text = decodeText(body);
  if (saysBasic && (text.includes('\0') || !/^\s*\d+ /m.test(text))) throw badListing('listing.scrambled');
  if (text.includes('\0')) throw problemOfZero(text);
  const listing = listingOfDocument(text);
  if ((listing.text.match(/\S.*/g)?.length ?? 0) > MOST_ROWS)
    throw badListing('listing.tooManyRows', { rows: MOST_ROWS });
  return listing;
}

/** A snapshot holds a program, but is not one. */
function listingIn(bytes: Uint8Array): Listing | undefined {
  try {
    return isSna(bytes) ? undefined : readListing(bytes);
  } catch (error) {
    if (error instanceof BadFileError) return undefined;
    throw error;
  }
}

function holdsBasic(bytes: Uint8Array): boolean {
  const listing = listingIn(bytes);
  if (!listing || listing.program) return listing !== undefined;
  const lines = layOut(listing.text).lines.filter(({ number }) => number !== undefined);
  // A web page or a letter may well have rows that open with a number.
  return listing.markup ? scoreOf(listing) > 0 : lines.some(({ text }) => /[a-z'?]/i.test(text));
}

/** Whether a file is a tokenised program, or text with numbered lines. It may still be past the limits. */
export function looksLikeListing(bytes: Uint8Array): boolean {
  return (bytes.length > OPENING && holdsBasic(bytes.subarray(0, OPENING))) || holdsBasic(bytes);
}

function scoreOf({ text, language }: Listing): number {
  return layOut(text, language).lines.filter(
    (line) => line.number !== undefined && countFaults(line.text) === 0 && !readsAsProse(line.text.slice(line.start)),
  ).length;
}

/** How many sound lines of BASIC a file holds. Numbered instructions such as `2 Run it` do not count. */
export function listingScore(bytes: Uint8Array): number {
  const listing = listingIn(bytes);
  return listing ? scoreOf(listing) : 0;
}

import { LAST_LINE_NUMBER } from '../basic/tokens/program.ts';
import type { BasicVersion } from '../basic/tokens/table.ts';
import { buildProjectDisc } from '../emulator/project-disc.ts';
import { checkWithLoader, repairAll } from '../emulator/proofreading.ts';
import { languageOf, toCpc } from '../listing/characters.ts';
import { describe } from '../listing/check/finding.ts';
import { checksumOf, formatChecksum } from '../listing/checksum.ts';
import { basicFileOf } from '../listing/export.ts';
import { type Listing, programOf } from '../listing/listing.ts';
import { describeNote, notesOf, notesOnText } from '../listing/notes.ts';
import { positionFinder } from '../listing/positions.ts';
import { readListing as read } from '../listing/read.ts';
import { renumberLines } from '../listing/renumber.ts';
import { applyReplacements } from '../listing/repair/repair.ts';
import { MODEL_NAMES, MODELS, type ModelName } from '../machine/models.ts';
import { requireBytesOrText, requireOneOf, requireText, requireWhole } from './checks.ts';

/** Text, or a file in any form: text however it was saved, tokenised or protected. */
export type ListingSource = string | Uint8Array;

/** Rows and columns count from 1, in the text that `readListing` gives. */
export interface ListingProblem {
  readonly row: number;
  readonly column: number;
  /** An error stops a CPC that reaches it. A warning is something that it accepts, and that is probably a slip. */
  readonly severity: 'error' | 'warning';
  readonly message: string;
}

export interface ListingChange {
  readonly row: number;
  readonly column: number;
  readonly removed: string;
  readonly inserted: string;
}

/** A place where two or more readings would do. Its row and column are in the repaired text. */
export interface ListingQuestion {
  readonly row: number;
  readonly column: number;
  readonly choices: string[];
}

/** Something that reading a listing set aside or respelt. */
export interface ListingNote {
  readonly row: number;
  readonly column: number;
  /** A warning may change what the program does. A note is about what lay round it. */
  readonly severity: 'warning' | 'note';
  readonly code: string;
  readonly message: string;
}

export interface TypeInDisc {
  /** A DSK image. */
  readonly disc: Uint8Array;
  readonly files: string[];
  /** What to type on a CPC to start it. */
  readonly command: string;
  readonly warnings: string[];
}

const listingOf = (source: ListingSource): Listing => read(requireBytesOrText('source', source));
const versionOf = (model: ModelName): BasicVersion => MODELS[requireOneOf('model', model, MODEL_NAMES)].basicVersion;

/** The listing as Unicode text with LF line ends. */
export function readListing(source: ListingSource): string {
  return listingOf(source).text;
}

/** What the other functions leave out of a listing or respell. A clean listing has no notes. */
export function listingNotes(source: ListingSource): ListingNote[] {
  const listing = listingOf(source);
  return [...notesOf(listing), ...notesOnText(listing)].map((note) => {
    const { row, column, severity, code } = note;
    return { row, column, severity, code, message: describeNote(note) };
  });
}

/** A .BAS file with an AMSDOS header, as that model would save it. */
export function tokeniseListing(
  source: ListingSource,
  { name = 'PROGRAM', model = '6128' }: { name?: string; model?: ModelName } = {},
): Uint8Array {
  return basicFileOf(programOf(listingOf(source), versionOf(model)), name);
}

export function checkListing(source: ListingSource, { model = '6128' }: { model?: ModelName } = {}): ListingProblem[] {
  const text = readListing(source);
  const positionOf = positionFinder(text);
  return checkWithLoader(text, versionOf(model)).map((finding) => ({
    ...positionOf(finding.from),
    severity: finding.severity,
    message: describe(finding),
  }));
}

/** Undoes the damage of scanning and pasting. */
export function repairListing(source: ListingSource): {
  text: string;
  changes: ListingChange[];
  questions: ListingQuestion[];
} {
  const given = readListing(source);
  const { text, changes, questions } = repairAll(given);
  const [placeInGiven, placeInRepaired] = [positionFinder(given), positionFinder(text)];
  return {
    text,
    changes: changes.map(({ from, removed, inserted }) => ({ ...placeInGiven(from), removed, inserted })),
    questions: questions.map(({ from, choices }) => ({
      ...placeInRepaired(from),
      choices: choices.map(({ label }) => label),
    })),
  };
}

/** A jump to a missing line keeps its number. If a renumbered line would take that number, this throws a RangeError. */
export function renumberListing(
  source: ListingSource,
  { first = 10, step = 10 }: { first?: number; step?: number } = {},
): string {
  const text = readListing(source);
  const { replacements, missing, refusal } = renumberLines(text, {
    first: requireWhole('first', first, 1, LAST_LINE_NUMBER),
    step: requireWhole('step', step, 1, LAST_LINE_NUMBER),
  });
  if (refusal === 'noRoom') throw new RangeError(`The new line numbers would pass ${LAST_LINE_NUMBER}.`);
  if (refusal === 'catchesJump') {
    const [{ from, number }] = missing;
    const { row } = positionFinder(text)(from);
    throw new RangeError(
      `Row ${row} jumps to line ${number}, which does not exist, and another line would get that number.`,
    );
  }
  return applyReplacements(text, replacements);
}

/** One disc from a type-in in several parts, which may be in one listing or in several. */
export function buildTypeIn(listings: readonly { name: string; source: ListingSource }[]): TypeInDisc {
  if (!Array.isArray(listings) || listings.length === 0)
    throw new TypeError('listings must be an array of { name, source }.');
  const { disc, files, command, warnings } = buildProjectDisc(
    listings.map(({ name, source }) => ({ name: requireText('name', name), listing: listingOf(source) })),
  );
  return { disc, files: [...files], command, warnings: warnings.map(({ message }) => message) };
}

/** The five digits that Computing with the Amstrad printed beside a line. */
export function lineChecksum(line: string): string {
  const { text } = toCpc(requireText('line', line), 0, languageOf(line) ?? 'en', []);
  return formatChecksum(checksumOf(text.replace(/^\s*\d+ ?/, '')));
}

import { basename } from 'node:path';
import type { BasicVersion } from '../basic/tokens/table.ts';
import { identify } from '../emulator/media.ts';
import { buildProjectDisc } from '../emulator/project-disc.ts';
import { checkWithLoader, type MadeChange, repairAll } from '../emulator/proofreading.ts';
import { isZip } from '../formats/archives/zip.ts';
import { BadFileError, namingFile } from '../formats/bad-file.ts';
import { isDsk } from '../formats/dsk/index.ts';
import { withControlPictures, withRawControls } from '../listing/characters.ts';
import { describe, type Finding } from '../listing/check/finding.ts';
import { basicFileOf } from '../listing/export.ts';
import { layOut } from '../listing/layout/layout.ts';
import { type Listing, programOf } from '../listing/listing.ts';
import { notesOf, notesOnText } from '../listing/notes.ts';
import { positionFinder, quotationOf } from '../listing/positions.ts';
import { badListing } from '../listing/problems.ts';
import { readListing } from '../listing/read.ts';
import { textOfProgram } from '../listing/tokenised.ts';
import { LANGUAGES, MODEL_NAMES, MODELS } from '../machine/models.ts';
import { oneOf } from './arguments.ts';
import { defineCommand } from './command.ts';
import { readInput } from './files.ts';
import { printNotes } from './notes.ts';
import { BASIC_FILE, DISC_IMAGE } from './products.ts';
import { isTerminal, print } from './terminal.ts';
import { checkOutput, FORCE_FLAG, writeOutput } from './write-output.ts';

const MODEL_FLAG = { model: { value: '<model>', help: 'The CPC that it is for: 464, 664 or 6128 (default)' } } as const;
/** The search for a fix is slow, and someone with more findings than this wants `repair`. */
const MOST_SUGGESTIONS = 200;
/** The warnings that `repair` repeats, because they show that something is still wrong. */
const STILL_WRONG = /^(rowSum|checksum|notHex|aside|loaderRejects)/;

function listingIn(file: string): Listing {
  const bytes = readInput(file);
  const zipped = isZip(bytes) ? identify(file, bytes).find((media) => media.kind === 'listing') : undefined;
  return namingFile(file, () => {
    if (isDsk(bytes)) throw new BadFileError('This is a disc image: take a file off it with "patatrac disc get".');
    const listing = zipped?.listing ?? readListing(bytes);
    if (!listing.program && layOut(listing.text).lines.length === 0) throw badListing('listing.noLines');
    return listing;
  });
}

const versionOf = (model: string | undefined): BasicVersion =>
  MODELS[oneOf('--model', model, MODEL_NAMES) ?? '6128'].basicVersion;

/** A terminal would obey control codes, but a file must keep them. */
function printListing(text: string): void {
  print(isTerminal('stdout') ? withControlPictures(text) : text);
}

/** One line of `FILE:ROW:COLUMN: message` for each item. */
function report<Item extends { from: number }>(
  file: string,
  text: string,
  items: readonly Item[],
  say: (item: Item, index: number) => string,
): string {
  const positionOf = positionFinder(text);
  const lines = items.map((item, index) => {
    const { row, column } = positionOf(item.from);
    return `${withControlPictures(`${file}:${row}:${column}: ${say(item, index)}`.replaceAll('\n', ' '))}\n`;
  });
  return lines.join('');
}

function sayFinding(finding: Finding, index: number): string {
  const message = `${finding.severity}: ${describe(finding)}`;
  const labels = index < MOST_SUGGESTIONS && !message.endsWith('?') ? finding.fixes().map(({ label }) => label) : [];
  return labels.length > 0 ? `${message} Did you mean ${labels.join(' or ')}?` : message;
}

function sayChange({ reason, removed, inserted, before, after }: MadeChange): string {
  const quotation = JSON.stringify(quotationOf(removed, { from: 0, to: removed.length }));
  if (reason === 'wrapped') return 'joined a wrapped line';
  if (reason === 'columns') return 'parted two columns that were side by side';
  if (reason === 'checksum') return `removed the checksum ${quotation}`;
  if (reason === 'surroundings') return `removed ${quotation}`;
  const change = `${JSON.stringify(before + removed + after)} became ${JSON.stringify(before + inserted + after)}`;
  return reason === 'loader' ? `${change}, which the loader accepts` : change;
}

function check(file: string, version: BasicVersion): void {
  const listing = listingIn(file);
  const findings = checkWithLoader(listing.text, version);
  // The findings already say what changes the program.
  printNotes(file, [
    ...notesOf(listing).filter(({ severity, code }) => severity === 'note' || code === 'dropped'),
    ...notesOnText(listing),
  ]);
  print(report(file, listing.text, findings, sayFinding));
  if (findings.some(({ severity }) => severity === 'error')) process.exitCode = 1;
}

function repair(file: string): void {
  const listing = listingIn(file);
  const { text, changes, questions } = repairAll(listing.text);
  printListing(text === '' || text.endsWith('\n') ? text : `${text}\n`);
  printNotes(file, [...notesOf(listing).filter(({ code }) => code === 'markup'), ...notesOnText(listing)]);
  const undecided = checkWithLoader(text).filter(
    ({ severity, message }) => severity === 'error' || STILL_WRONG.test(message),
  );
  const unreported = questions.filter(({ from, to }) => !undecided.some((each) => each.from <= to && from <= each.to));
  const reports = [
    report(file, listing.text, changes, sayChange),
    report(
      `${file} (repaired)`,
      text,
      unreported,
      ({ choices }) => `question: Is this ${choices.map(({ label }) => label).join(' or ')}?`,
    ),
    report(`${file} (repaired)`, text, undecided, sayFinding),
  ];
  print(reports.join(''), 'stderr');
}

function tokenise(file: string, out: string, version: BasicVersion, force: boolean | undefined): void {
  const listing = listingIn(file);
  const program = namingFile(file, () => programOf(listing, version));
  writeOutput(out, basicFileOf(program, basename(out)), { product: BASIC_FILE, force, inputs: [file] });
  printNotes(file, notesOf(listing));
}

function detokenise(file: string, languageName: string | undefined): void {
  const language = oneOf('--language', languageName, LANGUAGES);
  const listing = listingIn(file);
  const program = listing.program ?? namingFile(file, () => programOf(listing));
  printListing(withRawControls(textOfProgram(program, language ?? listing.language)));
  printNotes(file, [...notesOf(listing), ...notesOnText(listing)]);
}

function build(out: string, files: readonly string[], force: boolean | undefined): void {
  const rule = { product: DISC_IMAGE, force, inputs: files };
  checkOutput(out, rule);
  const sources = files.map((file) => ({ name: basename(file), listing: listingIn(file) }));
  for (const [index, { listing }] of sources.entries())
    printNotes(
      files[index],
      notesOf(listing).filter(({ code }) => code !== 'newPart'),
    );
  const {
    disc,
    parts,
    files: made,
    command,
    warnings,
  } = buildProjectDisc(sources, {
    onProgress: (name) => print(`Running ${name}\n`, 'stderr'),
  });
  writeOutput(out, disc, rule);
  for (const name of made) {
    const part = parts.find((each) => each.name === name);
    const row = part && positionFinder(sources[part.source].listing.text)(part.from).row;
    print(`${name.padEnd(13)}${part ? `${files[part.source]}:${row}` : 'generated'}\n`);
  }
  print(`Start it with ${command}\n`);
  print(warnings.map(({ message }) => `warning: ${message}\n`).join(''), 'stderr');
}

export const commands = [
  defineCommand({
    name: 'check',
    operands: ['<file>'],
    summary: 'Say what is wrong with a listing',
    flags: MODEL_FLAG,
    run: ([file], { model }) => check(file, versionOf(model)),
  }),
  defineCommand({
    name: 'repair',
    operands: ['<file>'],
    summary: 'Print a listing with its scanning and pasting damage undone',
    run: ([file]) => repair(file),
  }),
  defineCommand({
    name: 'tokenise',
    operands: ['<file>', '<out>'],
    summary: 'Turn a listing into a tokenised .BAS file',
    flags: { ...MODEL_FLAG, ...FORCE_FLAG },
    run: ([file, out], { model, force }) => tokenise(file, out, versionOf(model), force),
  }),
  defineCommand({
    name: 'detokenise',
    operands: ['<file>'],
    summary: 'Print a tokenised .BAS file, or the program in a snapshot, as text',
    flags: { language: { value: '<language>', help: 'The character set of its strings: en (default), fr or es' } },
    run: ([file], { language }) => detokenise(file, language),
  }),
  defineCommand({
    name: 'build',
    operands: ['<disc>', '<...listings>'],
    summary: 'Make one disc from a type-in in several parts, running those that generate files',
    flags: FORCE_FLAG,
    run: ([out, ...files], { force }) => build(out, files, force),
  }),
];

import { basename } from 'node:path';
import type { CAC } from 'cac';
import type { BasicVersion } from '../basic/tokens/table.ts';
import { namingFile } from '../formats/bad-file.ts';
import { withControlPictures, withRawControls } from '../listing/characters.ts';
import { checkListing } from '../listing/check/check.ts';
import { describe, type Finding } from '../listing/check/finding.ts';
import { basicFileOf } from '../listing/export.ts';
import { positionFinder } from '../listing/positions.ts';
import { badListing } from '../listing/problems.ts';
import { type Listing, programOf, readListing } from '../listing/read.ts';
import { applyReplacements, type Change, repairListing } from '../listing/repair/repair.ts';
import { textOfProgram } from '../listing/tokenised.ts';
import { LANGUAGES, MODEL_NAMES, MODELS } from '../machine/models.ts';
import { oneOf } from './arguments.ts';
import { readInput, refuseToOverwrite, writeOutput } from './files.ts';
import { isTerminal, print } from './terminal.ts';

interface Options {
  readonly model?: string;
  readonly language?: string;
}

/** The search for a fix is slow, and someone with more findings than this wants `repair`. */
const MOST_SUGGESTIONS = 200;
const LONGEST_QUOTATION = 40;

function withListing<Result>(file: string, use: (listing: Listing) => Result): Result {
  const bytes = readInput(file);
  return namingFile(file, () => use(readListing(bytes)));
}

const versionOf = ({ model }: Options): BasicVersion =>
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

function sayChange(text: string, { from, to, insert, reason }: Change): string {
  const removed = JSON.stringify(text.slice(from, to).trim().slice(0, LONGEST_QUOTATION));
  if (reason === 'wrapped') return 'joined a wrapped line';
  if (reason === 'checksum') return `removed the checksum ${removed}`;
  if (reason === 'surroundings') return `removed ${removed}`;
  const before = /[\w$%&|.]*$/.exec(text.slice(Math.max(0, from - LONGEST_QUOTATION), from))?.[0];
  const after = /^[\w$%&|.]*/.exec(text.slice(to, to + LONGEST_QUOTATION))?.[0];
  return `${JSON.stringify(before + text.slice(from, to) + after)} became ${JSON.stringify(before + insert + after)}`;
}

function check(file: string, options: Options): void {
  const version = versionOf(options);
  withListing(file, (listing) => {
    const { findings, layout } = checkListing(listing.text, version);
    if (layout.lines.length === 0 && !listing.program) throw badListing('listing.noLines');
    print(report(file, listing.text, findings, sayFinding));
    if (findings.some(({ severity }) => severity === 'error')) process.exitCode = 1;
  });
}

function repair(file: string): void {
  withListing(file, ({ text, program }) => {
    if (!program && checkListing(text).layout.lines.length === 0) throw badListing('listing.noLines');
    const changes = repairListing(text);
    const repaired = applyReplacements(text, changes);
    printListing(repaired === '' || repaired.endsWith('\n') ? repaired : `${repaired}\n`);
    print(
      report(file, text, changes, (change) => sayChange(text, change)),
      'stderr',
    );
    const undecided = checkListing(repaired).findings.filter(
      ({ severity, message }) => severity === 'error' || /Sum|checksum|notHex/.test(message),
    );
    print(report(`${file} (repaired)`, repaired, undecided, sayFinding), 'stderr');
  });
}

function tokenise(file: string, out: string, options: Options): void {
  const version = versionOf(options);
  refuseToOverwrite([file], out);
  const program = withListing(file, (listing) => {
    const losses = checkListing(listing.text).findings.filter(
      ({ message }) => message === 'foreign' || message === 'aside',
    );
    print(report(file, listing.text, losses, sayFinding), 'stderr');
    return programOf(listing, version);
  });
  writeOutput(out, basicFileOf(program, basename(out)));
}

function detokenise(file: string, options: Options): void {
  const language = oneOf('--language', options.language, LANGUAGES);
  printListing(
    withRawControls(withListing(file, (listing) => textOfProgram(programOf(listing), language ?? listing.language))),
  );
}

export function addListingCommands(cli: CAC): void {
  cli
    .command('check <file>', 'Say what is wrong with a listing')
    .option('--model <model>', 'The CPC that it is for: 464, 664 or 6128 (default)')
    .action(check);
  cli.command('repair <file>', 'Print a listing with its scanning and pasting damage undone').action(repair);
  cli
    .command('tokenise <file> <out>', 'Turn a listing into a tokenised .BAS file')
    .option('--model <model>', 'The CPC that it is for: 464, 664 or 6128 (default)')
    .action(tokenise);
  cli
    .command('detokenise <file>', 'Print a tokenised .BAS file as text')
    .option('--language <language>', 'The character set of its strings: en (default), fr or es')
    .action(detokenise);
}

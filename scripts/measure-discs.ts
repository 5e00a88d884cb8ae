// Lists every BASIC program on the discs under a folder, reads the text back, and repairs it:
//   npx tsx scripts/measure-discs.ts FOLDER [--no-repair]
// It prints each program that is refused, loses something or is changed, and then the totals.
import { parseArgs } from 'node:util';
import { attempt } from '../src/formats/archives/unpack.ts';
import { BadFileError } from '../src/formats/bad-file.ts';
import { programOf } from '../src/listing/listing.ts';
import { describeNote, notesOf, notesOnText } from '../src/listing/notes.ts';
import { readListing } from '../src/listing/read.ts';
import { applyReplacements, repairListing } from '../src/listing/repair/repair.ts';
import { textOfProgram } from '../src/listing/tokenised.ts';
import { basicFilesUnder } from './listings/discs.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { 'no-repair': { type: 'boolean' } },
});

const totals = new Map<string, number>();
function count(outcome: string, name?: string, details: readonly string[] = []): void {
  totals.set(outcome, (totals.get(outcome) ?? 0) + 1);
  if (name) console.log([`${outcome}: ${name}`, ...details.slice(0, 8)].join('\n    '));
}

/** The rows of one text that the other lacks. */
function differences(before: string, after: string): string[] {
  const [old, changed] = [before.split('\n'), after.split('\n')];
  const [oldSet, changedSet] = [new Set(old), new Set(changed)];
  return [
    ...old
      .filter((row) => !changedSet.has(row))
      .map((row) => `- ${row}`)
      .slice(0, 4),
    ...changed
      .filter((row) => !oldSet.has(row))
      .map((row) => `+ ${row}`)
      .slice(0, 4),
  ];
}

function measureText(name: string, text: string, losses: readonly string[]): void {
  const again = attempt(() => textOfProgram(programOf(readListing(new TextEncoder().encode(text)))));
  if (again === text || text === '') count('reads back as itself');
  else {
    const details = again instanceof BadFileError ? [again.message] : differences(text, again);
    count(losses.length > 0 ? 'differs, with a note' : 'DIFFERS WITH NO NOTE', name, [
      ...losses.slice(0, 2),
      ...details,
    ]);
  }
  if (options['no-repair']) return;
  const repaired = applyReplacements(text, repairListing(text));
  if (repaired === text) count('left alone by repair');
  else count('changed by repair', name, differences(text, repaired));
}

for (const { name, bytes } of basicFilesUnder(positionals[0])) {
  const listing = attempt(() => readListing(bytes));
  if (listing instanceof BadFileError) {
    count('refused', name, [listing.message]);
    continue;
  }
  count(listing.program ? 'tokenised' : 'text');
  const notes = notesOf(listing).map(describeNote);
  if (notes.length > 0) count('read with notes', name, notes);
  const text = attempt(() => textOfProgram(listing.program ?? programOf(listing)));
  if (text instanceof BadFileError) count('text that is no program', name, [text.message]);
  else
    measureText(
      name,
      text,
      notesOnText(listing)
        .filter(({ severity }) => severity === 'warning')
        .map(describeNote),
    );
}
for (const [outcome, total] of totals) console.log(`${String(total).padStart(6)} ${outcome}`);

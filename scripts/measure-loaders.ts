// Gives each hex loader under a folder one misread digit at a time, and counts how often the loader's verdict finds it:
//   npx tsx scripts/measure-loaders.ts FOLDER [--trials 3]
import { parseArgs } from 'node:util';
import { Random, randomItem } from '../src/common/random.ts';
import { judgeLoader } from '../src/emulator/loader-judge.ts';
import { readingsInData } from '../src/listing/look-alikes.ts';
import { applyReplacements } from '../src/listing/repair/repair.ts';
import { readFolder } from './listings/folder.ts';
import './use-compiled-loops.ts';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { trials: { type: 'string', default: '3' } },
});

const random = new Random(1).next;
const counts = {
  loaders: 0,
  trials: 0,
  'row found': 0,
  'right change offered': 0,
  'only that change': 0,
  'only a wrong change': 0,
};

for (const text of readFolder(positionals[0]).map((lines) => lines.join('\n'))) {
  const verdict = judgeLoader(text);
  // A loader with one sum for all its DATA cannot point at a row.
  if (!verdict || verdict.rowsAccepted < 3 || verdict.findings.length > 0) continue;
  const rows = [...text.matchAll(/(?<=^\d+ DATA )[\da-f, ]{20,}$/gim)];
  if (rows.length === 0) continue;
  counts.loaders++;
  for (let trial = 0; trial < Number(options.trials); trial++) {
    const { 0: row, index } = randomItem(random, rows);
    const slips = [...row].flatMap((digit, at) =>
      readingsInData(digit, true, /[a-f]/.test(row)).map(({ meant }) => ({
        from: index + at,
        to: index + at + 1,
        insert: meant,
      })),
    );
    const slip = randomItem(random, slips);
    const damaged = applyReplacements(text, [slip]);
    const finding = judgeLoader(damaged)?.findings.find(({ from, to }) => from <= slip.from && slip.to <= to);
    const results = finding?.choices.map(({ replacements }) => applyReplacements(damaged, replacements)) ?? [];
    counts.trials++;
    if (finding) counts['row found']++;
    if (results.includes(text)) counts['right change offered']++;
    if (results.length === 1) counts[results[0] === text ? 'only that change' : 'only a wrong change']++;
  }
}
for (const [name, count] of Object.entries(counts)) console.log(`${String(count).padStart(5)} ${name}`);

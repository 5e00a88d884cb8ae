// Runs `patatrac scan` on the pages that pages.py printed, and counts the program lines that come out exactly.
// npx tsx training/measure.ts FOLDER
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2];
const linesOf = (text: string): string[] => text.split('\n').filter(Boolean);
const numberOf = (line: string): number => Number.parseInt(line, 10);
const totals = { printed: 0, exact: 0, lost: 0, wrong: 0, wrongAndMarked: 0, exactButMarked: 0 };

for (const name of readdirSync(folder).filter((file) => file.endsWith('.jpg'))) {
  const printed = linesOf(readFileSync(join(folder, name.replace(/jpg$/, 'txt')), 'utf8'));
  const { stdout, stderr } = spawnSync('node', ['dist/cli/patatrac.js', 'scan', join(folder, name)], {
    encoding: 'utf8',
  });
  const read = linesOf(stdout);
  const isMarked = (line: string): boolean => stderr.includes(`: line ${numberOf(line)}, `);
  const wrong = read.filter((line) => !printed.includes(line));
  const exact = printed.filter((line) => read.includes(line));
  totals.printed += printed.length;
  totals.exact += exact.length;
  totals.lost += printed.filter((line) => !read.some((other) => numberOf(other) === numberOf(line))).length;
  totals.wrong += wrong.length;
  totals.wrongAndMarked += wrong.filter(isMarked).length;
  totals.exactButMarked += exact.filter(isMarked).length;
  console.log(
    `${name}: ${exact.length} of ${printed.length} exact; ${wrong.filter(isMarked).length} of ${wrong.length} wrong lines marked`,
  );
}
console.log(totals);

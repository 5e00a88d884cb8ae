// Times `check` on listings of growing length, made from the lines of those in a folder:
//   npx tsx scripts/measure-check.ts FOLDER
import { AnalysisCache } from '../src/listing/analysis/program.ts';
import { checkListing } from '../src/listing/check/check.ts';
import { readFolder } from './listings/folder.ts';

const KILOBYTES = [10, 20, 40, 80, 160];
const ROUNDS = 15;

const statements = readFolder(process.argv[2]).flatMap((lines) => lines.map((line) => line.replace(/^\d+/, '')));

/** Takes lines from all through the folder, so that every length has the same mixture. */
function listingOf(size: number): string {
  let text = '';
  for (let number = 1; text.length < size; number++)
    text += `${number}${statements[(number * 7919) % statements.length]}\n`;
  return text;
}

/** The least processor time of several runs, in milliseconds. */
function time(work: (round: number) => void): number {
  const times = Array.from({ length: ROUNDS }, (_, round) => {
    const start = process.cpuUsage();
    work(round);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...times);
}

time(() => checkListing(listingOf(KILOBYTES[0] * 1024)));
const results = KILOBYTES.map((kilobytes) => {
  const text = listingOf(kilobytes * 1024);
  const cache = new AnalysisCache();
  const whole = time(() => checkListing(text));
  return { kilobytes, whole, afterKey: time((round) => checkListing(`${text}65000 a=${round}`, '1.1', cache)) };
});
console.log('  KB   whole (ms)   per KB, to the first   after a key (ms)');
for (const { kilobytes, whole, afterKey } of results) {
  const ratio = whole / kilobytes / (results[0].whole / results[0].kilobytes);
  console.log(
    `${String(kilobytes).padStart(4)}${whole.toFixed(1).padStart(13)}${ratio.toFixed(2).padStart(23)}${afterKey.toFixed(1).padStart(19)}`,
  );
}

// BASIC in turbo. Line 10 of each program sets how often its work is repeated, so start-up can be taken off.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Command, geometricMean, patatrac, peerCommand, printTable, race, type Timed } from './timing.ts';

/** The second set has what the first lacks: real variables as counters, DEF FN, functions, READ, RND and PRINT. */
const SETS = ['programs', 'more-programs'];
/** Enough for the quickest program to outlast the noise in the time that a process takes to start. */
const REPEATS = 2001;
/** Graphics need a canvas, which a peer under Node does not have. */
const DRAWS = /\bDRAW\b/;

const resultOf = ({ output }: Timed): string | undefined => /RESULT +(\d+)/.exec(output)?.[1];

export function benchBasic(peer: string | undefined, rounds: number, folder: string): void {
  for (const set of SETS) benchSet(join(import.meta.dirname, set), peer, rounds, folder);
}

function benchSet(programs: string, peer: string | undefined, rounds: number, folder: string): void {
  const ratios: number[] = [];
  const rows = readdirSync(programs).map((name) => {
    const listing = readFileSync(join(programs, name), 'utf8');
    const files = [1, REPEATS].map((repeats) => {
      const file = join(folder, `${repeats}-${name}`);
      writeFileSync(file, listing.replace(/^10 n=1$/m, `10 n=${repeats}`));
      return file;
    });
    const ours = files.map(
      (file): Command =>
        patatrac('run', file, '--own-firmware', '--turbo', '--until-ready', '--seconds', '9999', '--text'),
    );
    const peers = peer && !DRAWS.test(listing) ? files.map((file) => peerCommand(peer, { file })) : [];
    const runs = race([...ours, ...peers], rounds);
    if (runs.some((run) => resultOf(run) === undefined || resultOf(run) !== resultOf(runs[0]))) {
      throw new Error(`${name} gave different results: ${runs.map(resultOf).join(', ')}`);
    }
    const [own, theirs] = [0, 2].map(
      (at) => runs[at] && ((runs[at + 1].seconds - runs[at].seconds) * 1000) / (REPEATS - 1),
    );
    if (theirs) ratios.push(theirs / own);
    return [
      basename(name, '.bas'),
      `${own.toFixed(2)} ms`,
      ...(theirs ? [`${theirs.toFixed(2)} ms`, (theirs / own).toFixed(2)] : ['', '']),
    ];
  });
  if (ratios.length > 0) rows.push(['geometric mean', '', '', geometricMean(ratios).toFixed(2)]);
  printTable(['BASIC in turbo, a repeat', 'Patatrac', 'peer', 'ratio'], rows);
}

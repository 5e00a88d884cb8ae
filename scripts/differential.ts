// Runs seeded random programs on our firmware and on Amstrad's ROMs, and shrinks and reports each difference.
// See docs/contributing/testing.md.
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { KEYWORDS } from '../src/basic/tokens/keywords.ts';
import { readRoms } from '../src/cli/inputs.ts';
import { scriptOfText } from '../src/emulator/key-script.ts';
import type { ModelName } from '../src/machine/models.ts';
import { formatCases } from './conformance/case-file.ts';
import { Comparer, type Difference, type Trial } from './differential/compare.ts';
import { type Piece, pick, seeded, shrink, textOf } from './differential/grammar.ts';
import { AREAS, KEYS_FOLLOW, randomProgram } from './differential/programs.ts';
import './use-compiled-loops.ts';

const MODELS: readonly ModelName[] = ['6128', '6128', '464', '464', '664'];
const MOST_SHRINKING_ATTEMPTS = 120;

const { values: flags } = parseArgs({
  options: {
    roms: { type: 'string', default: process.env.PATATRAC_ROMS },
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '100' },
    areas: { type: 'string', default: Object.keys(AREAS).join() },
    ignore: { type: 'string', default: '' },
    most: { type: 'string', default: '10' },
    keep: { type: 'string' },
  },
});
if (!flags.roms) throw new Error("--roms needs a folder with Amstrad's ROMs.");

const comparer = new Comparer(readRoms(flags.roms));
const unused = new Set(KEYWORDS.map(({ text }) => text));

function trialOf(program: Piece, model: ModelName, area: string): Trial {
  const [listing, keys] = textOf(program).split(KEYS_FOLLOW);
  return { model, listing, keys, listens: area === 'sound' };
}

function differenceIn(trial: Trial): Difference | 'endless' | undefined {
  const found = comparer.compare(trial);
  return typeof found === 'object' && flags.ignore.split(',').includes(found.kind) ? undefined : found;
}

/** A case without its answer, which `conformance.ts --record` fills in. */
function caseOf(name: string, { model, listing, keys }: Trial, { kind }: Difference): string {
  const typed = `${scriptOfText(listing)}CLS\n${keys}`.split('\n').filter((line) => line !== '');
  const checks = {
    memory: ['memory', '170', '100'],
    inks: ['inks', '0', '1', '2', '3', 'border'],
    sound: ['sound'],
    picture: ['picture'],
  };
  const [check, ...args] = checks[kind as keyof typeof checks] ?? ['screen'];
  const sections = [
    { kind: 'type', args: [], lines: typed },
    { kind: check, args, lines: [] },
    { kind: 'printer', args: [], lines: [] },
  ];
  return `\n${formatCases([{ name, notes: [], options: { model, seconds: '10', disc: 'blank' }, sections }])}`;
}

function report(seed: number, area: string, model: ModelName, program: Piece, { kind }: Difference): void {
  const differsAlike = (candidate: Piece): boolean =>
    (differenceIn(trialOf(candidate, model, area)) as Difference | undefined)?.kind === kind;
  const trial = trialOf(
    kind === 'pace' ? program : shrink(program, differsAlike, MOST_SHRINKING_ATTEMPTS),
    model,
    area,
  );
  const found = differenceIn(trial) as Difference;
  console.log(
    [`--- seed ${seed}, ${area}, ${model}: ${kind}`, trial.listing + trial.keys.trimEnd(), ...found.detail].join('\n'),
  );
  if (flags.keep && kind !== 'pace') appendFileSync(flags.keep, caseOf(`random-${area}-${seed}`, trial, found));
}

const areas = flags.areas.split(',');
const allAreas = Object.keys(AREAS);
const totals = { same: 0, different: 0, endless: 0 };
// A seed stands for the same program whichever areas are chosen.
for (
  let seed = Number(flags.seed);
  totals.same + totals.different < Number(flags.count) && totals.different < Number(flags.most);
  seed++
) {
  const area = allAreas[seed % allAreas.length];
  if (!areas.includes(area)) continue;
  const random = seeded(seed);
  const model = pick(random, MODELS);
  const program = randomProgram(AREAS[area], random);
  const found = differenceIn(trialOf(program, model, area));
  if (typeof found === 'object') report(seed, area, model, program, found);
  totals[found === undefined ? 'same' : found === 'endless' ? found : 'different']++;
  const text = textOf(program);
  if (found !== 'endless') for (const keyword of unused) if (text.includes(keyword)) unused.delete(keyword);
}
console.log(`Keywords not used: ${unused.size > 20 ? unused.size : [...unused].join(' ') || 'none'}`);
console.log(`${totals.same} the same, ${totals.different} different, ${totals.endless} left out as endless`);
process.exitCode = totals.different > 0 ? 1 : 0;

// Times Amstrad's ROMs on our hardware, and fits the tables of costs to them. See docs/contributing/calibration.md.
import { readdirSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readRoms } from '../src/cli/inputs.ts';
import { TRAITS } from '../src/firmware/editions.ts';
import { basicTrials, FILE_TRIALS } from './calibration/basic-trials.ts';
import { DISPLAY_TRIALS, KERNEL_TRIALS, MATHS_TRIALS } from './calibration/firmware-trials.ts';
import { errorsOf, fitCosts, lossOf, type Measurement } from './calibration/fit.ts';
import { measure } from './calibration/measure.ts';
import { Stopwatch, type Trial } from './calibration/stopwatch.ts';
import { type Figure, figuresOf, MEASURED_EDITIONS, type TableName, writeTable } from './calibration/tables.ts';

interface Stage {
  readonly tables: readonly TableName[];
  /** It is large for BASIC, whose traps take a few microseconds more or less as the interrupts' deadlines fall. */
  readonly nudge: number;
  /** The trials for a machine without a disc drive, and for one with it. */
  readonly trials: (version: string) => readonly [readonly Trial[], readonly Trial[]];
}

/** Each stage rests on the costs of those before it. */
const STAGES: Readonly<Record<string, Stage>> = {
  maths: { tables: ['firmware/maths'], nudge: 1, trials: () => [MATHS_TRIALS, []] },
  display: {
    tables: ['firmware/screen', 'firmware/text', 'firmware/graphics'],
    nudge: 1,
    trials: () => [DISPLAY_TRIALS, []],
  },
  kernel: {
    tables: ['firmware/kernel', 'firmware/keys', 'firmware/sound'],
    nudge: 1,
    trials: () => [KERNEL_TRIALS, []],
  },
  basic: {
    tables: ['basic', 'basic/io', 'firmware/disc'],
    nudge: 40,
    trials: (version) => [basicTrials(version), FILE_TRIALS],
  },
};

/** A fit that gains less than this is not taken, so that running the script again changes nothing. */
const LEAST_GAIN = 0.05;
/**
 * These decide whether the next sector is caught or the disc must turn again, which no sum of costs describes. They are
 * left as they are, and tests/media/disc-rom.test.ts holds whole loads to AMSDOS's times.
 */
const NOT_FITTED = ['record', 'command', 'millisecond', 'logIn', 'directoryEntry', 'usedEntry', 'checksum'];
const PROGRAMS = 'bench/programs';

const { values: flags } = parseArgs({
  options: {
    roms: { type: 'string', default: process.env.PATATRAC_ROMS },
    only: { type: 'string', default: [...Object.keys(STAGES), 'programs'].join() },
    write: { type: 'boolean' },
    worst: { type: 'string', default: '0' },
  },
});
if (!flags.roms) throw new Error("--roms needs a folder with Amstrad's ROMs.");
const roms = readRoms(flags.roms);

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function describe(errors: readonly number[]): string {
  const sizes = errors.map(Math.abs).sort((a, b) => a - b);
  const within = sizes.filter((size) => size <= 0.1).length / sizes.length;
  return `median error ${percent(sizes[sizes.length >> 1])}, ${percent(within)} within 10%`;
}

function report(figures: readonly Figure[], measurements: readonly Measurement[], errors: readonly number[]): void {
  const charged = new Set(measurements.flatMap(({ counts }) => [...counts.keys()].map((at) => figures[at].row)));
  const rows = new Set(figures.map(({ row }) => row).filter((row) => !charged.has(row)));
  if (rows.size > 0) console.log(`  not measured: ${[...rows].join(', ')}`);
  const worst = [...errors.entries()].sort(([, a], [, b]) => Math.abs(b) - Math.abs(a)).slice(0, Number(flags.worst));
  for (const [at, error] of worst)
    console.log(`  ${percent(error)} of ${measurements[at].wanted} µs, ${measurements[at].name}`);
}

function calibrate(name: string, { tables, nudge, trials }: Stage): void {
  const figures = tables.flatMap(figuresOf);
  const measurements = MEASURED_EDITIONS.flatMap((model) =>
    trials(TRAITS[model].version).flatMap((list, withDisc) =>
      list.length === 0 ? [] : measure(list, figures, nudge, { model, roms, discDrive: withDisc === 1 }),
    ),
  );
  for (const [at, { table, row }] of figures.entries()) {
    if (table === 'firmware/disc' && NOT_FITTED.includes(row)) for (const { counts } of measurements) counts.delete(at);
  }
  const changes = fitCosts(
    figures.map(({ value }) => value),
    measurements,
  );
  const [before, after] = [errorsOf(measurements), errorsOf(measurements, changes)];
  const isBetter = lossOf(after) < lossOf(before) * (1 - LEAST_GAIN);
  console.log(`${name}: ${measurements.length} measurements, ${describe(before)}`);
  if (isBetter) {
    console.log(`  with ${changes.filter((change) => change !== 0).length} costs changed: ${describe(after)}`);
    for (const [at, figure] of figures.entries()) figure.value += changes[at];
    if (flags.write) for (const table of tables) writeTable(table, figures);
  }
  report(figures, measurements, isBetter ? after : before);
}

/** Whole programs play no part in the fit, and so are a check of it. */
function comparePrograms(): void {
  for (const model of MEASURED_EDITIONS) {
    const watches = [new Stopwatch({ model, discDrive: false }), new Stopwatch({ model, roms, discDrive: false })];
    const errors = readdirSync(PROGRAMS).map((file) => {
      const [ours, wanted] = watches.map((watch) => {
        watch.reset();
        return watch.run(readFileSync(`${PROGRAMS}/${file}`, 'utf8'));
      });
      return `${file} ${percent(ours / wanted - 1)}`;
    });
    console.log(`programs on a ${model}: ${errors.join(', ')}`);
  }
}

for (const name of flags.only.split(',')) {
  if (name === 'programs') comparePrograms();
  else if (Object.hasOwn(STAGES, name)) calibrate(name, STAGES[name]);
  else throw new Error(`--only takes ${Object.keys(STAGES).join(', ')} and programs.`);
}

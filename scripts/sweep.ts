// Starts every disc and tape in a folder on our ROMs and on Amstrad's, and compares the screens.
// See docs/contributing/compatibility.md.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { encode } from 'fast-png';
import { readRoms } from '../src/cli/inputs.ts';
import { BOOT_SECONDS, Emulator } from '../src/emulator/emulator.ts';
import { identify } from '../src/emulator/media.ts';
import { pictureOf } from '../src/emulator/picture.ts';
import { BadFileError } from '../src/formats/bad-file.ts';
import { hashOf } from '../src/formats/hash.ts';
import { MODEL_NAMES } from '../src/machine/models.ts';
import {
  choicesOf,
  freeMachine,
  type Image,
  type PlayOptions,
  type Playthrough,
  type Program,
  play,
} from './sweep/play.ts';
import { type Screen, screenOf } from './sweep/screens.ts';
import { allowForChance, judge, type Verdict, withoutBanner } from './sweep/verdict.ts';
import './use-compiled-loops.ts';

const LATE_SECONDS = 0.14;
const USAGE = `Usage: npx tsx scripts/sweep.ts FOLDER --roms DIR
  --model 464|664|6128   default 6128
  --choices N            try the N best ways to start each image; default 1
  --only PATTERN         only the programs whose path and command match
  --cache DIR            keep the runs on Amstrad's ROMs there, for the next sweep
  --pictures DIR         write both screens after each stage
  --borrow 0,7           use Amstrad's BASIC (0) or disc ROM (7) on our firmware, to find which is at fault`;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    roms: { type: 'string' },
    model: { type: 'string', default: '6128' },
    only: { type: 'string', default: '' },
    choices: { type: 'string', default: '1' },
    cache: { type: 'string' },
    pictures: { type: 'string' },
    borrow: { type: 'string' },
  },
});
const [folder] = positionals;
const model = MODEL_NAMES.find((name) => name === flags.model);
if (!folder || !flags.roms || !model) {
  console.error(USAGE);
  process.exit(2);
}
const roms = readRoms(flags.roms);
const borrowed = flags.borrow?.split(',').map(Number) ?? [];
if (new Emulator({ model, roms }).firmware) throw new Error(`${flags.roms} has no ROMs for the ${model}.`);
for (const output of [flags.cache, flags.pictures]) if (output) mkdirSync(output, { recursive: true });

function readImage(path: string): Image | undefined {
  try {
    const [media] = identify(basename(path), readFileSync(path));
    return media.kind === 'disc' || media.kind === 'tape' ? media : undefined;
  } catch (error) {
    if (error instanceof BadFileError) return undefined;
    throw error;
  }
}

function bannerOf(emulator: Emulator): Screen {
  emulator.run(BOOT_SECONDS);
  return screenOf(emulator.cpc);
}

const amstradMachine = (): Emulator => new Emulator({ model, roms });
const ourMachine = (): Emulator => freeMachine(model, roms, borrowed);
const [amstradBanner, ourBanner] = [amstradMachine(), ourMachine()].map(bannerOf);

function playOn(emulator: Emulator, program: Program, side: string, options: PlayOptions): Playthrough {
  const afterStage = (stage: number): void => {
    if (!flags.pictures) return;
    emulator.ensurePicture();
    const name = `${basename(program.image.name)}.${program.keys.replace(/\W+/g, '-')}${stage}.${side}.png`;
    writeFileSync(join(flags.pictures, name), encode(pictureOf(emulator.cpc.monitor)));
  };
  return play(emulator, program, { ...options, afterStage });
}

function playOnAmstradRoms(program: Program, options: PlayOptions): Playthrough {
  const late = options.delaySeconds !== undefined;
  const suffix = late ? '-late' : '';
  const hashes = [program.image.bytes, Buffer.from(program.keys)].map((bytes) => hashOf(bytes).toString(16));
  const kept = flags.cache && join(flags.cache, `${model}-${hashes.join('-')}${suffix}.json`);
  const isKept = kept && existsSync(kept) && (late || !flags.pictures);
  const playthrough = isKept
    ? JSON.parse(readFileSync(kept, 'utf8'))
    : playOn(amstradMachine(), program, `amstrad${suffix}`, options);
  if (kept && !isKept) writeFileSync(kept, JSON.stringify(playthrough));
  return withoutBanner(playthrough, amstradBanner);
}

function verdictOn(program: Program): Verdict {
  const theirs = playOnAmstradRoms(program, {});
  const { lengths } = theirs;
  const verdict = judge(theirs, withoutBanner(playOn(ourMachine(), program, 'free', { lengths }), ourBanner));
  if (verdict.kind === 'same' || verdict.kind === 'stopped') return verdict;
  return allowForChance(verdict, judge(theirs, playOnAmstradRoms(program, { lengths, delaySeconds: LATE_SECONDS })));
}

const counts = new Map<string, number>();
function report(kind: string, name: string, detail = ''): void {
  counts.set(kind, (counts.get(kind) ?? 0) + 1);
  console.log(`${kind}\t${name}\t${detail}`);
}

const only = new RegExp(flags.only, 'i');
const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
  /\.(dsk|cdt|zip)$/i.test(path),
);
for (const path of paths.sort()) {
  const image = readImage(join(folder, path));
  const choices = image ? choicesOf(image).slice(0, Number(flags.choices)) : [];
  if (choices.length === 0 && only.test(path)) report(image ? 'nothing to start' : 'unreadable', path);
  for (const { label, keys } of choices) {
    if (!image || !only.test(`${path} ${label}`)) continue;
    const { kind, detail } = verdictOn({ image, keys });
    report(kind, `${path} ${label}`, detail);
  }
}
console.log([...counts].map(([kind, count]) => `${count} ${kind}`).join(', '));

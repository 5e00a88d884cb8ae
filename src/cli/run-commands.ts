// The commands run, bench and list.

import type { Emulator } from '../emulator/emulator.ts';
import { machineFor } from '../emulator/machine-choice.ts';
import { open, usedOf } from '../emulator/open.ts';
import { PROGRAMS } from '../emulator/programs.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { notesOf } from '../listing/notes.ts';
import { FRAME_MICROSECONDS } from '../machine/cpc.ts';
import { numberUpTo } from './arguments.ts';
import { defineCommand } from './command.ts';
import { readKeys, readMedia } from './inputs.ts';
import { printNotes } from './notes.ts';
import { hasOutputs, startOutputs } from './outputs.ts';
import { showProgress } from './progress.ts';
import { emulatorFor, RUN_FLAGS, type RunFlags } from './run-flags.ts';
import { isTerminal, print, say } from './terminal.ts';

const LONGEST_RUN_SECONDS = 30 * 86_400;
const LONGEST_SOUND_SECONDS = 2 * 3600;
const BENCH_SAMPLE_RATE = 48_000;

async function run(files: readonly string[], flags: RunFlags, prepare?: (emulator: Emulator) => void): Promise<void> {
  const seconds = numberUpTo(
    '--seconds',
    flags.seconds ?? '2',
    flags.wav ? LONGEST_SOUND_SECONDS : LONGEST_RUN_SECONDS,
  );
  const emulator = emulatorFor(flags);
  const keys = (flags.type ?? '') + (flags['type-file'] === undefined ? '' : readKeys(flags['type-file']));
  const inputs = [...files, flags['type-file'] ?? '', flags.roms ?? ''];
  const autorun = !flags['no-autorun'];
  const contents = await Promise.all(files.map(readMedia));
  const media = contents.flat();

  prepare?.(emulator);
  const writeOutputs = startOutputs(emulator, flags, { force: flags.force, inputs });
  const used = usedOf(media);
  const choices = await open(emulator, media, { autorun, machine: machineFor(used, emulator.options) });
  for (const item of used) if (item.kind === 'listing') printNotes(item.name, notesOf(item.listing));
  for (const file of files.filter((_, at) => !contents[at].some((item) => used.includes(item)))) {
    say(`${file} is not used: the other files leave no place for it.`);
  }
  if (autorun && choices.length === 0 && media.length > 0 && media.every(({ kind }) => kind === 'disc')) {
    say(`Found nothing to start on ${media[0].name}; it is in drive A.`);
  }
  if (flags.turbo && !emulator.firmware) say('--turbo has no effect on ROM images: it needs our firmware.');
  if (!prepare && !flags.text && !hasOutputs(flags) && isTerminal('stderr')) {
    say('This run has no window: add --text or --screenshot to see it, or use patatrac serve to play.');
  }
  emulator.type(keys);
  const clearProgress = showProgress(emulator);
  if (flags['until-ready']) emulator.runUntilReady(seconds);
  else if (emulator.runUntilTyped()) emulator.run(seconds);
  clearProgress();

  if (flags.text) print(`${emulator.screenText().join('\n')}\n`);
  const { stopped } = emulator;
  writeOutputs();
  if (stopped) throw new BadFileError(stopped.message);
}

async function bench(files: readonly string[], flags: RunFlags): Promise<void> {
  let frames = 0;
  let start = 0;
  await run(files, flags, (emulator) => {
    emulator.drawing = true;
    emulator.startSound(BENCH_SAMPLE_RATE);
    emulator.onFrame.add(() => {
      frames++;
      if (!flags.wav) emulator.takeSound();
    });
    start = performance.now();
  });
  const [emulated, elapsed] = [(frames * FRAME_MICROSECONDS) / 1e6, (performance.now() - start) / 1000];
  print(`${emulated.toFixed(1)} emulated seconds in ${elapsed.toFixed(3)} s\n`);
  print(`${(emulated / elapsed).toFixed(1)} x realtime\n`);
}

function list(): void {
  const width = Math.max(...PROGRAMS.map(({ name }) => name.length));
  print(PROGRAMS.map(({ name, title }) => `${name.padEnd(width)}  ${title}\n`).join(''));
}

export const commands = [
  defineCommand({
    name: 'run',
    operands: ['[...files]'],
    summary: 'Run a CPC without a window',
    flags: RUN_FLAGS,
    run,
  }),
  defineCommand({
    name: 'bench',
    operands: ['[...files]'],
    summary: 'As run, drawing every frame and mixing all sound, and print the speed',
    flags: RUN_FLAGS,
    run: bench,
  }),
  defineCommand({ name: 'list', summary: 'List the bundled programs', run: list }),
];

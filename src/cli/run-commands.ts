// The commands run, bench and list.
import { changesDiscs, DiscChanger } from '../emulator/disc-changer.ts';
import type { Emulator } from '../emulator/emulator.ts';
import { machineFor } from '../emulator/machine-choice.ts';
import { open, usedOf } from '../emulator/open.ts';
import { PROGRAMS } from '../emulator/programs.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { FRAME_MICROSECONDS } from '../machine/cpc.ts';
import { numberUpTo } from './arguments.ts';
import { defineCommand } from './command.ts';
import { readProgram, readText } from './inputs.ts';
import { hasOutputs, startOutputs } from './outputs.ts';
import { showProgress } from './progress.ts';
import { emulatorFor, RUN_FLAGS, type RunFlags } from './run-flags.ts';
import { remarkOnFiles, remarkOnMachine, remarkOnStart } from './run-remarks.ts';
import { hasTarget, prepareScript, readSymbols, resolveAddress } from './script-flags.ts';
import { STATUS } from './status.ts';
import { isTerminal, print, say } from './terminal.ts';

const LONGEST_RUN_SECONDS = 30 * 86_400;
const LONGEST_SOUND_SECONDS = 2 * 3600;
const BENCH_SAMPLE_RATE = 48_000;

function secondsOf(flags: RunFlags): number {
  const given = flags.seconds ?? (hasTarget(flags) ? '60' : '2');
  return numberUpTo('--seconds', given, flags.wav ? LONGEST_SOUND_SECONDS : LONGEST_RUN_SECONDS);
}

async function run(files: readonly string[], flags: RunFlags, prepare?: (emulator: Emulator) => void): Promise<void> {
  const seconds = secondsOf(flags);
  const emulator = emulatorFor(flags);
  const keys = (flags.type ?? '') + (flags['type-file'] === undefined ? '' : readText(flags['type-file']));
  const symbols = await readSymbols(flags);
  const [load, entry] = (['load', 'entry'] as const).map((name) => {
    const given = flags[name];
    return given === undefined ? undefined : resolveAddress(`--${name}`, given, symbols);
  });
  const contents = await Promise.all(files.map((file) => readProgram(file, { load, entry })));
  const media = contents.flat();
  const discs = media.filter((item) => item.kind === 'disc');
  const used = usedOf(media);
  symbols.addFrom(used);
  const runScript = prepareScript(emulator, flags, symbols);

  prepare?.(emulator);
  const inputs = [...files, ...(flags.symbols ?? []), flags['type-file'] ?? '', flags.roms ?? ''];
  const writeOutputs = startOutputs(emulator, flags, { force: flags.force, inputs });
  const machine = machineFor(used, emulator.options);
  const choices = await open(emulator, media, { autorun: !flags['no-autorun'], machine });
  remarkOnMachine(machine, used);
  remarkOnFiles(files, contents, changesDiscs(keys) ? [...used, ...discs] : used);
  if (!flags['no-autorun']) remarkOnStart(emulator, used, choices);
  if (flags.turbo && !emulator.firmware) say('--turbo has no effect on ROM images: it needs our firmware.');
  const showsNothing = !(prepare || flags.text || flags.dump || flags.strict || hasTarget(flags) || hasOutputs(flags));
  if (showsNothing && isTerminal('stderr')) {
    say('This run has no window: add --text or --screenshot to see it, or use patatrac serve to play.');
  }

  const changer = new DiscChanger(emulator);
  changer.setDiscs(discs.map(({ disc }) => disc));
  changer.type(keys);
  const clearProgress = showProgress(emulator);
  const { dumps, failure } = runScript(seconds);
  clearProgress();
  if (emulator.cpc.triedToUnlockPlus) say('The program looked for a CPC Plus. If it needs one, add --model 6128plus.');

  print((flags.text ? `${emulator.screenText().join('\n')}\n` : '') + dumps);
  const { stopped } = emulator;
  writeOutputs();
  if (stopped) throw new BadFileError(stopped.message);
  if (failure === undefined) return;
  say(failure);
  process.exitCode = STATUS.unmet;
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

// What a run writes when it ends.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { encode } from 'fast-png';
import type { Emulator } from '../emulator/emulator.ts';
import { pictureOf } from '../emulator/picture.ts';
import { saveSnapshot } from '../emulator/snapshot-file.ts';
import { recordVgm, recordWav } from '../emulator/sound-recording.ts';
import { BadFileError } from '../formats/bad-file.ts';
import type { Flag } from './command.ts';
import { isSameFile } from './files.ts';
import { discFormOf, tapeFormOf } from './images.ts';
import { PRINTOUT, SAVE_STATE, SCREENSHOT, SNAPSHOT, SOUND, VGM } from './products.ts';
import { say } from './terminal.ts';
import { UsageError } from './usage-error.ts';
import { checkOutput, type OutputRule, type Product, writeOutput } from './write-output.ts';

interface Output extends Flag {
  readonly product: Product | ((path: string) => Product);
  /** Prepares the machine, and returns what gives the file's bytes once the run is over. */
  start(emulator: Emulator, path: string): () => Uint8Array;
}

function screenshot(emulator: Emulator): () => Uint8Array {
  emulator.drawing = true;
  return () => {
    emulator.ensurePicture();
    return encode(pictureOf(emulator.cpc.monitor));
  };
}

function printer(emulator: Emulator): () => Uint8Array {
  emulator.cpc.printer.connected = true;
  return () => emulator.cpc.printer.output;
}

function snapshotOf(emulator: Emulator, path: string): Uint8Array {
  if (emulator.firmware) {
    say(`${path} is taken on our firmware: another emulator can run it only if the program no longer uses the ROMs.`);
  }
  return saveSnapshot(emulator);
}

function discOf({ cpc }: Emulator, path: string): Uint8Array {
  const { disc } = cpc.drives[0];
  if (!disc) throw new BadFileError('Drive A is empty, so there is no disc to save.');
  return discFormOf(path).write(disc);
}

function tapeOf({ cpc }: Emulator, path: string): Uint8Array {
  if (!cpc.tape.tape)
    throw new BadFileError('The tape deck is empty and nothing was recorded, so there is no tape to save.');
  return tapeFormOf(path).write(cpc.tape.tape);
}

export const OUTPUT_FLAGS = {
  screenshot: { value: '<file.png>', help: "The monitor's picture, 768×544", product: SCREENSHOT, start: screenshot },
  snapshot: {
    value: '<file.sna>',
    help: 'A version 3 snapshot',
    product: SNAPSHOT,
    start: (emulator, path) => () => snapshotOf(emulator, path),
  },
  'save-state': {
    value: '<file>',
    help: 'A save state, with the ROMs, discs and tape',
    product: SAVE_STATE,
    start: (emulator) => () => emulator.saveState(),
  },
  printer: {
    value: '<file>',
    help: 'Connect a printer, and keep the bytes sent to it',
    product: PRINTOUT,
    start: printer,
  },
  vgm: { value: '<file>', help: "The sound chip's register writes", product: VGM, start: recordVgm },
  wav: { value: '<file>', help: 'The sound', product: SOUND, start: recordWav },
  'save-disc': {
    value: '<file.dsk>',
    help: "Drive A's disc as it stands at the end; as HFE if it is named .hfe",
    product: (path) => discFormOf(path).product,
    start: (emulator, path) => () => discOf(emulator, path),
  },
  'save-tape': {
    value: '<file.cdt>',
    help: 'The tape, with what the CPC recorded; as sound if it is named .wav',
    product: (path) => tapeFormOf(path).product,
    start: (emulator, path) => () => tapeOf(emulator, path),
  },
} satisfies Record<string, Output>;

type OutputPaths = { readonly [Name in keyof typeof OUTPUT_FLAGS]?: string };

/** A device, such as /dev/null, can take any number of outputs. */
const clash = (one: string, other: string): boolean =>
  existsSync(one) ? isSameFile(one, other) : resolve(one) === resolve(other);

/** Does every step even if one fails, so that one bad path does not lose the other outputs. */
function doAll(steps: readonly (() => void)[]): void {
  const errors: unknown[] = [];
  for (const step of steps) {
    try {
      step();
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

/** Checks that every output that is asked for may be written, and prepares for it. Returns what writes them all. */
export function startOutputs(emulator: Emulator, paths: OutputPaths, rule: OutputRule): () => void {
  const taken: string[] = [];
  const writers = Object.entries<Output>(OUTPUT_FLAGS).flatMap(([name, { product: kind, start }]) => {
    const path = paths[name as keyof OutputPaths];
    if (path === undefined) return [];
    if (taken.some((earlier) => clash(earlier, path))) {
      throw new UsageError(`Two outputs would both be written to ${path}: give each its own name.`);
    }
    taken.push(path);
    const product = typeof kind === 'function' ? kind(path) : kind;
    checkOutput(path, { ...rule, product });
    const finish = start(emulator, path);
    return [() => writeOutput(path, finish(), { ...rule, product })];
  });
  return () => doAll(writers);
}

export const hasOutputs = (paths: OutputPaths): boolean => Object.keys(OUTPUT_FLAGS).some((name) => name in paths);

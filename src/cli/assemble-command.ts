// The command that turns Z80 source into a binary, a disc, a snapshot or a loader.
import { basename, extname } from 'node:path';
import { binaryOf, discOf, isLoader, loaderOf } from '../assembler/products.ts';
import type { Assembly } from '../assembler/program.ts';
import { chunkOfDebugInfo, readSymbolFile, writeSymbolFile } from '../assembler/symbol-files.ts';
import { Emulator } from '../emulator/emulator.ts';
import { startCode } from '../emulator/machine-code.ts';
import { saveSnapshot } from '../emulator/snapshot-file.ts';
import { namingFile } from '../formats/bad-file.ts';
import { bytesOfText, textOfBytes } from '../formats/byte-text.ts';
import { writeDsk } from '../formats/dsk/index.ts';
import { concatenate } from '../formats/little-endian.ts';
import { defineCommand } from './command.ts';
import { earlierBuildOf } from './disc-changes.ts';
import { BINARY_FILE, SNAPSHOT } from './products.ts';
import { assembleOrFail } from './source-files.ts';
import { UsageError } from './usage-error.ts';
import { checkOutput, FORCE_FLAG, type Product, writeOutput } from './write-output.ts';

interface Made {
  readonly bytes: Uint8Array;
  readonly product?: Product;
}

const LOADER: Product = {
  description: 'a loader that Patatrac wrote',
  matches: (bytes) => isLoader(textOfBytes(bytes)),
};

const SYMBOL_FILE: Product = {
  description: 'a file of symbols',
  matches: (bytes) => writeSymbolFile(readSymbolFile(textOfBytes(bytes)).symbols) === textOfBytes(bytes),
};

/** A 6128 that is about to run the first instruction. */
export function snapshotOf(assembly: Assembly): Uint8Array {
  const emulator = new Emulator();
  emulator.runToPrompt();
  startCode(emulator, assembly);
  const { labels, breakpoints } = assembly;
  return concatenate([saveSnapshot(emulator), chunkOfDebugInfo({ symbols: labels, breakpoints })]);
}

/** By the extension of the file to write. */
const MAKERS = new Map<string, (assembly: Assembly, name: string) => Made>(
  Object.entries({
    '.bin': (assembly, name) => ({ bytes: binaryOf(assembly, assembly.entry, name), product: BINARY_FILE }),
    '.dsk'(assembly, name) {
      const disc = discOf(assembly, name);
      return { bytes: writeDsk(disc), product: earlierBuildOf(disc) };
    },
    '.sna': (assembly) => ({ bytes: snapshotOf(assembly), product: SNAPSHOT }),
    '.bas': (assembly) => ({ bytes: bytesOfText(loaderOf(assembly)), product: LOADER }),
    '.sym': ({ symbols }) => ({ bytes: bytesOfText(writeSymbolFile(symbols)), product: SYMBOL_FILE }),
    '.raw': ({ bytes }) => ({ bytes }),
  } satisfies Record<string, (assembly: Assembly, name: string) => Made>),
);

function makerOf(path: string): (assembly: Assembly, name: string) => Made {
  const maker = MAKERS.get(extname(path).toLowerCase());
  if (!maker) throw new UsageError(`${path} must end in one of ${[...MAKERS.keys()].join(', ')}.`);
  return maker;
}

export const commands = [
  defineCommand({
    name: 'assemble',
    operands: ['<source>', '<...outputs>'],
    summary: 'Assemble Z80 source to a .bin, .dsk, .sna, .bas loader, .sym or .raw',
    flags: FORCE_FLAG,
    examples: ['patatrac assemble game.asm game.dsk game.sym'],
    run([source, ...paths], { force }) {
      const makers = paths.map(makerOf);
      const assembly = assembleOrFail(source);
      const outputs = paths.map((path, at) => {
        // A disc's file is named after the source, so that it keeps its name whatever the image is called.
        const name = basename(/\.dsk$/i.test(path) ? source : path);
        const { bytes, product } = namingFile(path, () => makers[at](assembly, name));
        return { path, bytes, rule: { product, force, inputs: assembly.files } };
      });
      for (const { path, bytes, rule } of outputs) checkOutput(path, rule, bytes);
      for (const { path, bytes, rule } of outputs) writeOutput(path, bytes, rule);
    },
  }),
];

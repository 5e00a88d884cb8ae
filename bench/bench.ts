// Prints the tables of docs/contributing/performance.md, which describes the flags.
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { benchBasic } from './basic.ts';
import { benchBrowser } from './browser.ts';
import { benchHeap } from './heap.ts';
import { benchMachine, benchOwnFirmware, benchStart } from './machine.ts';

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    roms: { type: 'string' },
    'machine-peer': { type: 'string' },
    'basic-peer': { type: 'string' },
    rounds: { type: 'string', default: '3' },
    only: { type: 'string' },
  },
});
const rounds = Number(flags.rounds);
const folder = mkdtempSync(join(tmpdir(), 'patatrac-bench-'));

const PARTS: Record<string, () => void | Promise<void>> = {
  machine: () => benchMachine({ files, roms: flags.roms, peer: flags['machine-peer'], rounds, folder }),
  firmware: () => benchOwnFirmware(rounds),
  basic: () => benchBasic(flags['basic-peer'], rounds, folder),
  start: () => benchStart(rounds, folder),
  browser: () => benchBrowser(files),
  heap: benchHeap,
};

console.log(`${cpus()[0].model}, Node ${process.version}, best of ${rounds}\n`);
try {
  for (const name of flags.only?.split(',') ?? Object.keys(PARTS)) {
    if (!Object.hasOwn(PARTS, name)) throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}.`);
    await PARTS[name]();
  }
} finally {
  rmSync(folder, { recursive: true });
}

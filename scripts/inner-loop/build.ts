// Compiles the machine's inner loop to WebAssembly, once for each kind of machine, into src/generated/.
// docs/contributing/inner-loop.md says what the code that it reaches may use.
import { writeFileSync } from 'node:fs';
import compile from 'watr/compile';
import parse from 'watr/parse';
import { CRTC_TYPES } from '../../src/chips/crtc/variants.ts';
import type { Cpc, HardwareOptions } from '../../src/machine/cpc.ts';
import { kindOf } from '../../src/machine/inner-loop/compiled-loops.ts';
import { MODELS } from '../../src/machine/models.ts';
import { loadBundle } from './bundle.ts';
import { writeLink } from './link.ts';
import { Module } from './module.ts';
import { keepInLocals, type Tree } from './registers.ts';

/** The Z80's loop keeps these in locals. */
const BUSIEST_FIELDS = ['cpc.cpu.pc', 'cpc.cpu.clock', 'cpc.cpu.fetches'];

const KINDS: Pick<HardwareOptions, 'crtc' | 'plus'>[] = [
  ...CRTC_TYPES.map((crtc) => ({ crtc })),
  { crtc: 3, plus: '6128plus' },
];

function compileLoop(module: Module, cpc: Cpc): Buffer {
  const parts = parse(module.write({ routine: cpc.runInnerLoop, self: cpc })) as Tree[];
  const z80 = parts.findIndex((part) => part[0] === 'func' && String(part[1]).startsWith('$runInstructions.'));
  const kept = BUSIEST_FIELDS.map((path) => module.layout.fieldAt(path).address);
  const code = Buffer.from(compile(parts.with(z80, keepInLocals(parts[z80] as Tree[], kept))));
  // A fault would otherwise pass for a host that forbids WebAssembly.
  new WebAssembly.Module(code);
  return code;
}

export async function writeCompiledLoops(): Promise<void> {
  const bundle = await loadBundle('src/machine/cpc.ts');
  const Machine = bundle.valueOf('Cpc') as typeof Cpc;
  const roms = { lower: { bytes: new Uint8Array(0), hasTraps: false }, upper: [] };
  const loops = KINDS.map((kind) => {
    const cpc = new Machine({ ...kind, model: MODELS['6128'], roms, discDrive: true });
    const module = new Module(bundle, cpc);
    const code = compileLoop(module, cpc);
    return `'${kindOf(cpc)}': { code: '${code.toString('base64')}', ${writeLink(module)} },`;
  });
  const lines = [
    '// Written by scripts/generate.ts from src/machine/. It reaches private fields, so it is not type-checked.',
    '// @ts-nocheck',
    "import type { CompiledLoop } from '../machine/inner-loop/compiled-loops.ts';",
    'export const COMPILED_LOOPS: Record<string, CompiledLoop> = {',
    ...loops,
    '};\n',
  ];
  writeFileSync('src/generated/compiled-loops.ts', lines.join('\n'));
}

// Compiles the machine's inner loop to WebAssembly, once for each kind of machine, into src/generated/.
// docs/contributing/architecture.md says what the code that it reaches may use.
import { writeFileSync } from 'node:fs';
import compile from 'watr/compile';
import parse from 'watr/parse';
import { CRTC_TYPES } from '../../src/chips/crtc/variants.ts';
import type { Cpc, HardwareOptions } from '../../src/machine/cpc.ts';
import { kindOf } from '../../src/machine/inner-loop/compiled-loops.ts';
import { MODELS } from '../../src/machine/models.ts';
import { loadBundle } from './bundle.ts';
import type { Field } from './layout.ts';
import { type Import, Module } from './module.ts';
import { keepInLocals, type Tree } from './registers.ts';

/** These methods stay in JavaScript, and need nothing of the inner loop's state but the time. */
const NEEDS_THE_TIME = /^cpc\.(peripherals\.\w+|memory\.reportChange)$/;
/** These stay too, and have all the fields copied out before them and in again after. */
const NEEDS_EVERYTHING = /^cpc\.(trap|monitor\.receiveVsync|crtc\.(first|second)Status)$/;

/** The Z80's loop keeps these in locals. */
const BUSIEST_FIELDS = ['cpc.cpu.pc', 'cpc.cpu.clock', 'cpc.cpu.fetches'];

const KINDS: Pick<HardwareOptions, 'crtc' | 'plus'>[] = [
  ...CRTC_TYPES.map((crtc) => ({ crtc })),
  { crtc: 3, plus: '6128plus' },
];

const wordOf = ({ address }: Field): string => `words[${address / 4}]`;
const copyIn = (field: Field): string => `${wordOf(field)} = ${field.path}${field.isBoolean ? ' ? 1 : 0' : ''};`;
const copyOut = (field: Field): string => `${field.path} = ${wordOf(field)}${field.isBoolean ? ' !== 0' : ''};`;

/** The `link` of a `CompiledLoop`. */
function writeLink({ layout, imports }: Module): string {
  const fields = [...layout.fields.values()].sort((one, other) => one.path.localeCompare(other.path));
  const writeMethod = ({ path, operands }: Import): string => {
    const names = [...'abcd'.slice(0, operands)].join(', ');
    const call = `const result = ${path}(${names}) | 0;`;
    const clock = copyOut(layout.fields.get('cpc.cpu.clock') as Field);
    return `(${names}) => { ${NEEDS_EVERYTHING.test(path) ? `copyOut(); ${call} copyIn();` : `${clock} ${call}`} return result; }`;
  };
  return `link(cpc, words) {
    function copyIn() {\n${fields.map(copyIn).join('\n')}\n}
    function copyOut() {\n${fields
      .filter(({ isWritten }) => isWritten)
      .map(copyOut)
      .join('\n')}\n}
    return { copyIn, copyOut, methods: [\n${imports.map(writeMethod).join(',\n')}\n] };
  }`;
}

export async function writeCompiledLoops(): Promise<void> {
  const bundle = await loadBundle('src/machine/cpc.ts');
  const Machine = bundle.valueOf('Cpc') as typeof Cpc;
  const roms = { lower: { bytes: new Uint8Array(0), hasTraps: false }, upper: [] };
  const loops = KINDS.map((kind) => {
    const cpc = new Machine({ ...kind, model: MODELS['6128'], roms, discDrive: true });
    const module = new Module(bundle, cpc, (path) => NEEDS_THE_TIME.test(path) || NEEDS_EVERYTHING.test(path));
    const tree = parse(module.write({ routine: cpc.runInnerLoop, self: cpc })) as Tree[];
    const at = tree.findIndex((part) => part[0] === 'func' && String(part[1]).startsWith('$runInstructions.'));
    const kept = BUSIEST_FIELDS.map((path) => (module.layout.fields.get(path) as Field).address);
    tree[at] = keepInLocals(tree[at] as Tree[], kept);
    const code = Buffer.from(compile(tree));
    // A fault would otherwise pass for a host that forbids WebAssembly.
    new WebAssembly.Module(code);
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

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Z80 } from '../../src/chips/z80/z80.ts';

const source = process.env.PATATRAC_Z80_VECTORS;
if (!source) console.warn('PATATRAC_Z80_VECTORS does not name a checkout of SingleStepTests/z80: its test is skipped.');

const SAME_NAMES = ['pc', 'sp', 'a', 'b', 'c', 'd', 'e', 'f', 'h', 'l', 'i', 'r', 'ix', 'iy', 'im'];
const REGISTERS = Object.entries({
  ...Object.fromEntries(SAME_NAMES.map((name) => [name, name])),
  wz: 'memptr',
  af_: 'altAf',
  bc_: 'altBc',
  de_: 'altDe',
  hl_: 'altHl',
});

function faultsOf({ initial, final, ports = [] }) {
  const ram = new Map(initial.ram);
  const accesses = [];
  const cpu = new Z80(
    { read: (address) => ram.get(address) ?? 0, write: (address, byte) => ram.set(address, byte) },
    {
      input(port) {
        accesses.push([port, ports[0][1], 'r']);
        return ports[0][1];
      },
      output: (port, byte) => accesses.push([port, byte, 'w']),
      isSteady: () => false,
      acknowledgeInterrupt: () => 0xff,
      undefinedOpcode: () => false,
    },
  );
  for (const [theirs, ours] of REGISTERS) cpu[ours] = initial[theirs];
  cpu.iff1 = initial.iff1 === 1;
  cpu.iff2 = initial.iff2 === 1;
  if (initial.q) cpu.flagsSetAt = cpu.fetches;
  cpu.run();

  const got = {
    ...Object.fromEntries(REGISTERS.map(([theirs, ours]) => [theirs, cpu[ours]])),
    iff1: Number(cpu.iff1),
    iff2: Number(cpu.iff2),
    ei: Number(cpu.interruptsHeldAt === cpu.fetches),
    p: Number(cpu.iff2ReadAt === cpu.fetches),
    q: cpu.flagsSetAt === cpu.fetches ? cpu.f : 0,
    ram: [...ram].sort(([left], [right]) => left - right),
    ports: accesses,
  };
  const wanted = { ...final, ram: final.ram.toSorted(([left], [right]) => left - right), ports };
  return Object.keys(wanted).filter((key) => `${got[key]}` !== `${wanted[key]}`);
}

/** A checkout has a file of JSON to each opcode, and is too large to hold at once. An extract has a vector to a line. */
function* readVectors() {
  if (source.endsWith('.jsonl.gz')) {
    for (const line of gunzipSync(readFileSync(source)).toString().trim().split('\n')) yield JSON.parse(line);
  } else {
    const folder = join(source, 'v1');
    for (const name of readdirSync(folder)) yield* JSON.parse(readFileSync(join(folder, name), 'utf8'));
  }
}

test.skipIf(!source)('every single-step vector passes', { timeout: 600_000 }, () => {
  const opcodes = new Set();
  const failures = [];
  for (const vector of readVectors()) {
    opcodes.add(vector.name.replace(/ \w+$/, ''));
    const faults = faultsOf(vector);
    if (faults.length > 0) failures.push(`${vector.name}: ${faults}`);
  }
  expect(opcodes.size).toBe(1604);
  expect(failures.slice(0, 40), `${failures.length} vectors failed`).toEqual([]);
});

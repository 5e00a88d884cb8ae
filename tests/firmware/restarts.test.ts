import { describe, expect, test } from 'vitest';
import { ENTRY } from '../../src/firmware/entries.ts';
import { amstradRoms } from '../support/machine.ts';
import { KernelBench } from './kernel-bench.ts';

const roms = amstradRoms();
const [CALLER, FAR_ADDRESS, LOW_ROUTINE, ROUTINE] = [0x9000, 0x9010, 0x3000, 0x9100];
const RET = 0xc9;
const INTERRUPT_ENTRY = 0x38;
const BOTH_ROMS_OFF = 0x0c;
const word = (value) => [value & 0xff, value >> 8];
const jump = (address) => [0xc3, ...word(address)];
const pagingOf = ({ lowerRomEnabled: lower, upperRomEnabled: upper, upperRomSelect: rom }) => ({ lower, upper, rom });

/** Runs the caller's code as far as `target`, notes what the routine there finds, and lets it return. */
function callThrough(bench, code, { target = ROUTINE, select = 0, registers = {} }) {
  const { cpu, memory, emulator } = bench;
  const start = emulator.capture();
  bench.call(ENTRY.KL_ROM_DESELECT, { b: BOTH_ROMS_OFF, c: 3 });
  bench.poke(CALLER, [...code, RET]);
  bench.poke(FAR_ADDRESS, [...word(ROUTINE), select]);
  bench.poke(target, [RET]);
  const given = { af: 0x12d7, bc: 0x3456, de: 0x789a, hl: 0xbcde, ix: 0x1357, ...registers };
  const registersNow = () => Object.fromEntries(Object.keys(given).map((name) => [name, cpu[name]]));
  // Straight after an interrupt, so that none falls in the call.
  while (cpu.pc !== INTERRUPT_ENTRY) emulator.step();
  bench.start(CALLER, { ...given, iy: 0x2468 });
  const [before, top, time] = [pagingOf(memory), cpu.sp, emulator.cpc.now];
  while (cpu.pc !== target) emulator.step();
  const found = { ...pagingOf(memory), iy: cpu.iy };
  expect(registersNow()).toEqual(given);
  const frame = top - cpu.sp;
  while (cpu.sp <= top) emulator.step();
  expect([registersNow(), cpu.iy, pagingOf(memory), cpu.iff1]).toEqual([given, 0x2468, before, true]);
  const microseconds = emulator.cpc.now - time;
  emulator.restore(start);
  return { found, frame, microseconds };
}

const CALLS = [
  ['LOW JUMP', [0xcf, ...word(LOW_ROUTINE | 0x4000)], { target: LOW_ROUTINE }, { lower: false, upper: true }, 4],
  [
    'KL LOW PCHL',
    jump(ENTRY.KL_LOW_PCHL),
    { target: LOW_ROUTINE, registers: { hl: LOW_ROUTINE | 0xc000 } },
    { lower: false, upper: false },
    4,
  ],
  ['FAR CALL of ROM 7', [0xdf, ...word(FAR_ADDRESS)], { select: 7 }, { lower: false, upper: true, rom: 7 }, 8],
  ['FAR CALL of ROM 200', [0xdf, ...word(FAR_ADDRESS)], { select: 200 }, { upper: true, rom: 200, iy: 0x2468 }, 8],
  ['FAR CALL of state &FC', [0xdf, ...word(FAR_ADDRESS)], { select: 0xfc }, { lower: true, upper: true }, 6],
  ['FAR CALL of state &FD', [0xdf, ...word(FAR_ADDRESS)], { select: 0xfd }, { lower: false, upper: true }, 6],
  ['FAR CALL of state &FE', [0xdf, ...word(FAR_ADDRESS)], { select: 0xfe }, { lower: true, upper: false }, 6],
  ['KL FAR PCHL', jump(ENTRY.KL_FAR_PCHL), { registers: { hl: ROUTINE, bc: 0x3407 } }, { upper: true, rom: 7 }, 6],
  ['KL FAR ICALL', jump(ENTRY.KL_FAR_ICALL), { select: 7, registers: { hl: FAR_ADDRESS } }, { upper: true, rom: 7 }, 6],
  ['FIRM JUMP', [0xef, ...word(ROUTINE)], {}, { lower: true, upper: false }, 2],
];

describe.each(['464', '6128'])("the %s's kernel", (model) => {
  const bench = new KernelBench({ model });
  const amstrad = roms && new KernelBench({ model, roms });

  test.each(CALLS)('passes every register through %s, and puts the ROMs back', (_, code, options, paging, frame) => {
    const ours = callThrough(bench, code, options);
    expect(ours).toMatchObject({ found: paging, frame });
    if (!amstrad) return;
    const theirs = callThrough(amstrad, code, options);
    expect(ours.found).toEqual(theirs.found);
    expect(Math.abs(ours.microseconds - theirs.microseconds)).toBeLessThan(12);
  });

  test.each([
    ['SIDE CALL', [0xd7, ...word(0x8123), RET], {}],
    ['KL SIDE PCHL', jump(ENTRY.KL_SIDE_PCHL), { hl: 0x8123 }],
  ])("counts ROMs from the foreground program's in %s", (_, code, registers) => {
    const { cpu, memory, emulator } = bench;
    const start = emulator.capture();
    bench.poke(CALLER, code);
    bench.start(CALLER, registers);
    const top = cpu.sp;
    while (cpu.pc < 0xc000) emulator.step();
    // The foreground program is in RAM, which is ROM &FF.
    expect([cpu.pc, memory.upperRomSelect, memory.upperRomEnabled]).toEqual([0xc123, 1, true]);
    for (cpu.pc = cpu.pop(); cpu.sp <= top; ) emulator.step();
    expect([cpu.pc, memory.upperRomEnabled]).toEqual([0xa000, false]);
    emulator.restore(start);
  });

  test('copies and reads the RAM under both ROMs', () => {
    bench.poke(0x3000, [1, 2, 3]);
    bench.call(ENTRY.KL_L_ROM_ENABLE);
    const state = bench.cpu.a;
    bench.call(ENTRY.KL_LDIR, { hl: 0x3000, de: 0xd000, bc: 3 });
    bench.call(ENTRY.KL_U_ROM_ENABLE);
    bench.call(ENTRY.KL_LDDR, { hl: 0xd002, de: 0x5002, bc: 3 });
    bench.call(0x20, { hl: 0xd001 });
    expect([bench.cpu.a, ...bench.memory.ram.subarray(0x5000, 0x5003)]).toEqual([2, 1, 2, 3]);
    expect(pagingOf(bench.memory)).toMatchObject({ lower: true, upper: true });
    bench.call(ENTRY.KL_ROM_RESTORE, { a: state });
    expect(pagingOf(bench.memory)).toMatchObject({ lower: false, upper: false });
  });
});

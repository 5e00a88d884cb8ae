import { expect, test } from 'vitest';
import { bareCpc } from '../support/hardware.ts';

const [A, B, C, CONTROL] = [0xf400, 0xf500, 0xf600, 0xf700];

function after(...writes) {
  const cpc = bareCpc();
  for (const [port, byte] of writes) cpc.output(port, byte);
  return cpc;
}

const setBit = (bit) => [CONTROL, bit * 2 + 1];
const selectAy = (register) => [
  [CONTROL, 0x82],
  [A, register],
  [C, 0xc0],
  [C, 0],
];
const writeAy = (register, byte) => [...selectAy(register), [A, byte], [C, 0x80], [C, 0]];
const readAy = (register) => [...selectAy(register), [CONTROL, 0x92], [C, 0x40]];

test.each([
  [0x80, 0x55],
  [0x81, 0x5f],
  [0x88, 0x25],
  [0x89, 0x2f],
])('with the mode word %i, the halves of port C that are inputs rest at &2F', (mode, byte) => {
  expect(after([CONTROL, mode], [C, 0x55]).input(C)).toBe(byte);
});

test('a mode word clears every output', () => {
  const cpc = after([CONTROL, 0x80], [A, 1], [B, 2], [C, 3], [CONTROL, 0x80]);
  expect([A, B, C].map((port) => cpc.input(port))).toEqual([0, 0, 0]);
});

test('a mode word in the middle of a write to the AY writes a zero', () => {
  const cpc = after(...selectAy(0), [A, 0x33], [C, 0x80]);
  expect(cpc.ay.registers[0]).toBe(0x33);
  cpc.output(CONTROL, 0x90);
  expect(cpc.ay.registers[0]).toBe(0);
});

test('in mode 1 the spare upper bits of port C change only one at a time', () => {
  expect(after([CONTROL, 0xb0], [C, 0xff]).input(C)).toBe(0x27);
  expect(after([CONTROL, 0xb0], setBit(6), [C, 0]).input(C)).toBe(0x60);
  expect(after([CONTROL, 0xa0], setBit(5), [C, 3]).input(C)).toBe(0xa3);
});

test('in mode 2 port C shows the two buffers and the two interrupt enables', () => {
  const read = (...writes) => after([CONTROL, 0xc0], ...writes).input(C);
  expect([read(), read(setBit(6)), read(setBit(4))]).toEqual([0xa0, 0xe0, 0xb0]);
  expect(after([CONTROL, 0xc0], setBit(4)).tape.motorOn).toBe(false);
});

test("the AY's register 15 reads &FF as an input, and keeps what was written for when it is an output", () => {
  expect(after(...writeAy(7, 0x3f), ...writeAy(15, 0x12), ...readAy(15)).input(A)).toBe(0xff);
  expect(after(...writeAy(15, 0x12), ...writeAy(7, 0xbf), ...readAy(15)).input(A)).toBe(0x12);
});

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { OPCODES } from '../../src/assembler/opcodes.ts';
import { bareCpc } from '../support/hardware.ts';
import { build, bytesOf } from './support.ts';

const spelt = (form) => form.replace(/(?<=^(?:jr|djnz) (?:\w+,)?)n$/, '$+9').replace(/\bn\b/g, '18');
const FORMS = [...OPCODES.keys()];

test('the table has each opcode of the Z80 once, but for the copies that no assembler writes', () => {
  const opcodes = FORMS.filter((form) => !/^rst [1-7]$/.test(form)).map((form) => OPCODES.get(form).bytes.join());
  const count = (...prefix) => opcodes.filter((bytes) => bytes.startsWith(`${prefix.join()},`)).length;
  expect(new Set(opcodes).size).toBe(opcodes.length);
  expect([opcodes.length, count(0xcb), count(0xed), count(0xdd), count(0xdd, 0xcb)]).toEqual([1136, 256, 58, 285, 200]);
});

test('every instruction takes the time and the bytes that our Z80 takes', () => {
  const cpc = bareCpc();
  const wrong = FORMS.filter((form) => form !== 'halt').filter((form) => {
    const [{ bytes, microseconds, microsecondsIfTaken }] = build(spelt(form)).lines;
    const runs = [0x00, 0xff].flatMap((f) =>
      [0x0001, 0x0102, 0x0202].map((bc) => {
        for (const [at, byte] of bytes.entries()) cpc.memory.write(0x8000 + at, byte);
        cpc.memory.write(0x9000, 1);
        Object.assign(cpc.cpu, { pc: 0x8000, sp: 0xa000, a: 0x55, f, bc, de: 0x9100, hl: 0x9000, iff1: false });
        const start = cpc.now;
        cpc.step();
        return { time: cpc.now - start, length: cpc.cpu.pc - 0x8000 };
      }),
    );
    const times = runs.map(({ time }) => time);
    const isTimed = Math.min(...times) === microseconds && Math.max(...times) === (microsecondsIfTaken ?? microseconds);
    return !isTimed || !(/^(?:j|call|r[es]t)/.test(form) || runs.some(({ length }) => length === bytes.length));
  });
  expect(wrong).toEqual([]);
});

test.skipIf(spawnSync('pasmo').error)('every instruction that pasmo knows has its bytes', () => {
  const unknownToPasmo = /^rst [1-7]$|^in f|^out \(c\),0|^(?:r[lr]c?|s[lr][al]|res|set) .*\+n\),/;
  const source = FORMS.filter((form) => !unknownToPasmo.test(form))
    .map((form) => ` ${spelt(form).replace(/^(add|adc|sbc) (?!.*,)/, '$1 a,')}\n`)
    .join('')
    .replace(/jp (hl|ix|iy)/g, 'jp ($1)')
    .replace('af,af', "af,af'");
  const folder = mkdtempSync(join(tmpdir(), 'patatrac-'));
  writeFileSync(join(folder, 'a.asm'), source);
  expect(spawnSync('pasmo', ['a.asm', 'a.bin'], { cwd: folder, encoding: 'utf8' }).stderr).toBe('');
  expect(bytesOf(source)).toBe(readFileSync(join(folder, 'a.bin')).toString('hex'));
  rmSync(folder, { recursive: true });
});

test.each([
  ['sub a,b:add c:cp a,(hl)', '9081be'],
  ["ex af,af':exa:ex hl,de", '0808eb'],
  ['jp (hl):jp hl:jp (ix)', 'e9e9dde9'],
  ['ld a,(ix):ld ( iy - 2 ),5', 'dd7e00fd36fe05'],
  ['ld hx,lx:inc yh:sl1 b', 'dd65fd24cb30'],
  ['in f,(c):in (c):out (c),0', 'ed70ed70ed71'],
  ['rlc (ix+1),b:set 7,(iy+2),a', 'ddcb0100fdcb02ff'],
  ['rst &18:rst 3:rst 3,&1234', 'dfdfdf3412'],
  ['push hl,de:pop de,hl', 'e5d5d1e1'],
  ['nop 3:ldi 2', '000000eda0eda0'],
  ['ld hl,de:sla de:srl hl', '626bcb23cb12cb3ccb1d'],
  ['ld a,(1+2)*3:ld a,(1+2)', '3e093a0300'],
  ['p:jp p:jp p,p', 'c30040f20040'],
])('%s', (source, bytes) => {
  expect(bytesOf(source)).toBe(bytes);
});

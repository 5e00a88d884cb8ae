import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assemble, bareCpc, CODE_ADDRESS, runFrames } from '../support/hardware.ts';

function timeOf(source) {
  const cpc = bareCpc(source);
  Object.assign(cpc.cpu, { f: 0x40, bc: 0xff02, hl: 0x9000, de: 0x9100, ix: 0x9000 });
  cpc.step();
  return cpc.now;
}

// biome-ignore format: a row to each time
const MICROSECONDS = {
  1: ['nop', 'ld b,c', 'add a,b', 'exx', 'jp (hl)', 'ei'],
  2: ['ld b,1', 'ld a,(hl)', 'inc de', 'jr nz,$', 'ret nz', 'rl b', 'neg', 'im 1', 'ld a,ixh'],
  3: ['ld de,1', 'inc (hl)', 'add hl,de', 'jr $', 'jp 0', 'call nz,0', 'ret', 'pop bc', 'out (255),a', 'ld a,i', 'bit 0,(hl)', 'inc ix'],
  4: ['ld a,(0)', 'djnz $', 'ret z', 'push bc', 'rst 8', 'sbc hl,de', 'out (c),a', 'in a,(c)', 'cpi', 'reti', 'set 0,(hl)', 'pop ix'],
  5: ['ld hl,(0)', 'call 0', 'call z,0', 'ldi', 'outi', 'ini', 'rld', 'ld a,(ix+1)', 'push ix'],
  6: ['ex (sp),hl', 'ld de,(0)', 'ldir', 'cpir', 'otir', 'inc (ix+1)', 'ld (ix+1),1', 'bit 0,(ix+1)'],
  7: ['ex (sp),ix', 'set 0,(ix+1)'],
};

test.each(Object.entries(MICROSECONDS))('the instructions of %s µs', (time, sources) => {
  expect(sources.filter((source) => timeOf(source) !== Number(time))).toEqual([]);
});

describe('interrupts', () => {
  function interrupted(source) {
    const cpc = bareCpc(source);
    cpc.gateArray.interrupt = cpc.cpu.interruptRequested = true;
    let start = 0;
    while (cpc.cpu.interruptRequested) {
      start = cpc.now;
      cpc.step();
    }
    return { cpu: cpc.cpu, time: cpc.now - start, from: cpc.memory.peekWord(cpc.cpu.sp) - CODE_ADDRESS };
  }

  test('one waits for the instruction after EI, however many EIs there are', () => {
    expect(interrupted('ei / ei / ei / inc a / inc a')).toMatchObject({
      from: 4,
      time: 5,
      cpu: { pc: 0x38, iff1: false },
    });
  });

  test('one is quicker after an instruction that ends early', () => {
    expect(interrupted('ei / inc de / nop').time).toBe(4);
  });

  test('mode 2 goes through the table at I, and mode 0 is RST &38', () => {
    const source = 'ld hl,$1234 / ld ($90FF),hl / ld a,$90 / ld i,a / im 2 / ei / halt';
    expect(interrupted(source)).toMatchObject({ time: 7, cpu: { pc: 0x1234, halted: false } });
    expect(interrupted('im 0 / ei / nop').cpu.pc).toBe(0x38);
  });

  test('a non-maskable one wakes a HALT, and RETN puts back whether the others are allowed', () => {
    const cpc = bareCpc('ei / halt');
    cpc.memory.ram.set(assemble('retn'), 0x66);
    cpc.step();
    cpc.step();
    const start = cpc.now;
    cpc.cpu.nmiRequested = true;
    cpc.step();
    expect([cpc.now - start, cpc.cpu]).toMatchObject([4, { pc: 0x66, iff1: false, iff2: true, halted: false }]);
    cpc.step();
    expect(cpc.cpu).toMatchObject({ pc: CODE_ADDRESS + 2, iff1: true });
  });

  test('none comes inside a chain of prefixes', () => {
    expect(interrupted('ei / db $DD,$FD,$DD / ld hl,0').from).toBe(7);
  });

  test('one straight after LD A,I clears the parity flag', () => {
    expect(interrupted('ei / ld a,i').cpu.f & 4).toBe(0);
  });
});

describe('short cuts leave what running every instruction would', () => {
  function expectSameAsStepping(code, frames = 3) {
    const [fast, slow] = [bareCpc(code), bareCpc(code)];
    // The handler counts interrupts at &9000.
    for (const cpc of [fast, slow])
      cpc.memory.ram.set(assemble('push hl / ld hl,$9000 / inc (hl) / pop hl / ei / ret'), 0x38);
    runFrames(fast, frames);
    for (let done = 0; done < frames; ) done += Number(slow.step());
    const [got, wanted] = [fast.save(), slow.save()];
    expect({ ...got, memory: null }).toEqual({ ...wanted, memory: null });
    expect(Buffer.compare(got.memory.ram, wanted.memory.ram)).toBe(0);
    expect(Buffer.compare(fast.monitor.pixels, slow.monitor.pixels)).toBe(0);
  }

  test.each([
    'ei / again: ld a,($9000) / cp 7 / jr c,again / inc de / ld a,r / ld ($9001),a / done: jp done',
    'ld b,$F5 / low: in a,(c) / rra / jr nc,low / inc de / high: in a,(c) / rra / jr c,high / jr low',
    'ei / ld hl,$9000 / again: bit 2,(hl) / jr z,again / ld (hl),0 / inc de / jr again',
    'ei / again: ld b,200 / delay: djnz delay / inc de / jr again',
    'ei / again: dec a / jr nz,again / inc de / jr again',
    'ei / ld hl,$0000 / ld de,$C000 / ld bc,$4000 / ldir / halt',
    'ld hl,$9000 / ld de,$7FF0 / ld bc,100 / ldir / halt',
  ])('%s', (source) => expectSameAsStepping(source));

  test('random bytes as code', () => {
    fc.assert(
      fc.property(fc.uint8Array({ minLength: 200, maxLength: 200 }), (code) =>
        expectSameAsStepping([0xfb, ...code], 2),
      ),
      { seed: 1984, numRuns: 40 },
    );
  });
});

// Where in a microsecond things happen, between the Z80, the Gate Array and the monitor.
import { describe, expect, test } from 'vitest';
import { CRTC_TYPES } from '../../src/chips/crtc/variants.ts';
import { HARDWARE_BLACK } from '../../src/chips/gate-array/colours.ts';
import { pictureOf } from '../../src/emulator/picture.ts';
import { PICTURE_WIDTH, SCREEN_TOP } from '../../src/machine/monitor.ts';
import { assemble, bareCpc, CODE_ADDRESS, dotAt, runFrames, setColour, setCrtc } from '../support/hardware.ts';

const BORDER = 31;
const LINE = 16;

/** Each pen shows the hardware colour of its own number. */
function screen(crtc = 0, registers = {}, mode = 1) {
  const cpc = bareCpc(undefined, { crtc });
  for (let pen = 0; pen < 16; pen++) setColour(cpc, pen, pen);
  setColour(cpc, 16, BORDER);
  cpc.output(0x7f00, 0x8c | mode);
  setCrtc(cpc, registers);
  runFrames(cpc, 3);
  return cpc;
}

/** Runs code whose first microsecond is that column of that line of the screen, and then the rest of the frame. */
function runAt(cpc, column, source, registers = {}, line = LINE) {
  while (cpc.crtc.row * 8 + cpc.crtc.line !== line - 1 || cpc.crtc.column !== 63) {
    cpc.cpu.clock++;
    cpc.video.catchUp();
  }
  cpc.cpu.clock += column;
  cpc.memory.ram.set(assemble(`${source} / di / halt`), CODE_ADDRESS);
  Object.assign(cpc.cpu, { pc: CODE_ADDRESS, halted: false, ...registers });
  cpc.runFrame();
  return cpc;
}

const lineOf = (cpc, y = LINE) => Array.from({ length: 640 }, (_, x) => dotAt(cpc, x, y));
const spanOf = (cpc, colour) => [lineOf(cpc).indexOf(colour), lineOf(cpc).lastIndexOf(colour) + 1];

describe('a new colour', () => {
  test.each([
    ['out (c),a', 2],
    ['out (255),a', 2],
    ['outi', 4],
  ])('set by %s shows half a character before the write', (source, microseconds) => {
    const starts = [0, 1, 2].map((mode) => {
      const cpc = screen(0, {}, mode);
      cpc.output(0x7f00, 0);
      cpc.memory.ram[0x9000] = 0x7e;
      return spanOf(runAt(cpc, 6, source, { a: 0x7e, bc: source === 'outi' ? 0x8000 : 0x7f00, hl: 0x9000 }), 30)[0];
    });
    expect(starts).toEqual(Array(3).fill((6 + microseconds) * 16 - 8));
  });
});

test('mode 2 starts a dot early, except on type 3', () => {
  const borders = CRTC_TYPES.map((crtc) => screen(crtc, {}, 2)).map((cpc) => [dotAt(cpc, -1, 0), dotAt(cpc, 639, 0)]);
  expect(borders).toEqual(CRTC_TYPES.map((crtc) => (crtc === 3 ? [BORDER, 0] : [0, BORDER])));
});

describe('an HSYNC in the picture', () => {
  const write = (port, byte) => `ld bc,${port | byte} / out (c),c`;

  /** HSYNC is moved to column 34, by a write in `column`. The monitor does not notice a width of 2. */
  function withShortHsync(crtc, column = 32, mode = 1, newMode = mode) {
    const cpc = screen(crtc, {}, mode);
    cpc.memory.ram.fill(0b01000110, 0xc000);
    cpc.output(0xbc00, 3);
    const writes = [write(0xbd00, 0x82), write(0x7f00, 0x8c | newMode), write(0xbc00, 2), write(0xbd00, 34)];
    return runAt(cpc, column - 26, writes.join(' / '));
  }
  const blackOf = (cpc) => spanOf(cpc, HARDWARE_BLACK).map((x) => x - 33 * 16);

  test('is black from a dot of the character before, or of its own in an ASIC', () => {
    expect(CRTC_TYPES.map((crtc) => blackOf(withShortHsync(crtc)))).toEqual([
      [3, 35],
      [4, 36],
      [2, 35],
      [16, 48],
      [17, 49],
    ]);
  });

  test('starts a little later if register 2 is written just in time', () => {
    expect([0, 1, 2].map((crtc) => blackOf(withShortHsync(crtc, 34))[0])).toEqual([7, 7, 6]);
  });

  test('changes the mode in the middle of a byte, of which the new mode decodes what is left', () => {
    const dots = lineOf(withShortHsync(0, 32, 0, 1)).slice(35 * 16 + 3, 35 * 16 + 16);
    expect(dots).toEqual([8, 3, 3, 2, 2, 0, 0, 3, 3, 2, 2, 0, 0]);
  });
});

test('a mode is taken until the sixth microsecond of HSYNC', () => {
  const modes = [51, 52].map((column) => {
    const cpc = screen();
    cpc.memory.ram.fill(0x80, 0xc000);
    return dotAt(runAt(cpc, column - 2, 'out (c),c', { bc: 0x7f8c }), 2, LINE + 1);
  });
  expect(modes).toEqual([1, 0]);
});

test('the screen shows each byte of a word from the microsecond in which it is written', () => {
  const shown = (source, offset) => {
    const cpc = runAt(screen(), 0, source, { hl: 0xffff, sp: 0xc0a0 + offset + 2 });
    return [offset, offset + 1].map((byte) => dotAt(cpc, byte * 8, LINE));
  };
  expect([shown('ld ($C0A5),hl', 5), shown('ld ($C0A6),hl', 6), shown('push hl', 3)]).toEqual([
    [0, 0],
    [3, 0],
    [0, 3],
  ]);
});

test('OUT (C) reaches an ASIC a microsecond later, and OUTI sets register 0 a microsecond sooner on type 1', () => {
  const lastInTime = (crtc, source, bc) =>
    [63, 62, 61, 60, 59].find((column) => {
      const cpc = bareCpc(source, { crtc });
      Object.assign(cpc.cpu, { clock: column - 1, a: 100, bc, hl: 0x9000 });
      cpc.memory.ram[0x9000] = 100;
      cpc.step();
      return cpc.crtc.line === 0;
    });
  expect(CRTC_TYPES.map((crtc) => lastInTime(crtc, 'out (c),a', 0xbd00))).toEqual([61, 61, 61, 60, 60]);
  expect(CRTC_TYPES.map((crtc) => lastInTime(crtc, 'outi', 0xbe00))).toEqual([59, 60, 59, 59, 59]);
});

describe('the interrupt', () => {
  /** The first HSYNC ends, and raises it, in the instruction's last microsecond. Gives the return address's offset. */
  function interruptedAfter(source, microseconds, crtc = 0) {
    const cpc = bareCpc(`${source} / nop / nop`, { crtc });
    Object.assign(cpc.cpu, { clock: 60 + cpc.crtc.variant.hsyncDelay - microseconds, iff1: true, iff2: true });
    cpc.gateArray.lineCount = 51;
    while (cpc.cpu.pc !== 0x38) cpc.step();
    return cpc.memory.peekWord(cpc.cpu.sp) - CODE_ADDRESS;
  }

  test('is missed by an instruction that ends early, except behind an ASIC', () => {
    expect([interruptedAfter('add hl,de', 3), interruptedAfter('dec de', 2), interruptedAfter('dec de', 1)]).toEqual([
      1, 2, 1,
    ]);
    expect([interruptedAfter('ld a,i', 3), interruptedAfter('dec de', 2, 4)]).toEqual([3, 1]);
  });

  test('has its counter reset even by a write in the last microsecond of HSYNC', () => {
    const counts = [58, 59].map((column) => {
      const cpc = bareCpc('out (c),c');
      Object.assign(cpc.cpu, { clock: column - 3, bc: 0x7f9d });
      cpc.step();
      cpc.step();
      return cpc.gateArray.lineCount;
    });
    expect(counts).toEqual([1, 0]);
  });
});

describe('the monitor', () => {
  const topOf = (cpc) => Math.floor(cpc.monitor.pixels.indexOf(0) / PICTURE_WIDTH) - SCREEN_TOP;

  test.each(CRTC_TYPES)('centres the picture of type %i', (crtc) => {
    const cpc = screen(crtc);
    expect([topOf(cpc), dotAt(cpc, -1, 0), dotAt(cpc, 0, 0)]).toEqual([0, BORDER, 0]);
  });

  test('shows the picture a line lower when HSYNC ends just after VSYNC has begun', () => {
    expect([50, 51].map((position) => topOf(screen(0, { 2: position })))).toEqual([0, 1]);
  });

  test('gets no VSYNC of one line from an ASIC', () => {
    expect([0, 4].map((crtc) => runFrames(screen(crtc, { 3: 0x1e }), 1) / 64)).toEqual([312, 352]);
  });

  test("puts the two fields of the CRTC's interlace a whole line apart, because VSYNC waits for HSYNC", () => {
    const cpc = screen(0, { 8: 1 });
    const tops = [0, 1].map(() => runFrames(cpc, 1) && topOf(cpc));
    expect([tops.sort(), cpc.monitor.otherField]).toEqual([[0, 1], undefined]);
  });

  test('weaves two fields together when the second HSYNC of every other VSYNC comes half a line sooner', () => {
    const cpc = screen();
    for (let frame = 0; frame < 4; frame++) {
      setColour(cpc, 0, frame & 1 ? 11 : HARDWARE_BLACK);
      cpc.cpu.clock += 64;
      if (frame & 1) setCrtc(cpc, { 2: 14 });
      cpc.cpu.clock += 40;
      setCrtc(cpc, { 2: 46 });
      cpc.runFrame();
    }
    const { data, width } = pictureOf(cpc.monitor);
    expect([200, 201, 202, 203].map((y) => data[(y * width + 300) * 4])).toEqual([0, 255, 0, 255]);
  });
});

// The Plus range: what its ASIC adds, one rule at a time.
import { describe, expect, test } from 'vitest';
import { Emulator } from '../../src/emulator/emulator.ts';
import { takeSnapshot } from '../../src/emulator/snapshot-fields.ts';
import { loadSnapshot } from '../../src/emulator/snapshot-file.ts';
import { parseSna, writeSna } from '../../src/formats/sna.ts';
import { PICTURE_WIDTH, SCREEN_LEFT, SCREEN_TOP } from '../../src/machine/monitor.ts';
import { assemble, bareCpc, runFrames, setColour, setCrtc } from '../support/hardware.ts';
import { boot, restoredFrom, typeAndRun } from '../support/machine.ts';

const KEY = [0xff, 0, 0xff, 0x77, 0xb3, 0x51, 0xa8, 0xd4, 0x62, 0x39, 0x9c, 0x46, 0x2b, 0x15, 0x8a, 0xcd, 0xee];
const SHOW_REGISTERS = 0xb8;
const [PLACES, PALETTE, RASTER, SPLIT, SCROLL, VECTOR, DMA, DMA_STATUS] = [
  0x6000, 0x6400, 0x6800, 0x6801, 0x6804, 0x6805, 0x6c00, 0x6c0f,
];
const BORDER = 16;

const send = (cpc, bytes) => bytes.map((byte) => cpc.output(0xbc00, byte));
const poke = (cpc, address, ...bytes) => bytes.map((byte, at) => cpc.memory.write(address + at, byte));
const peek = (cpc, address, count) => Array.from({ length: count }, (_, at) => cpc.memory.read(address + at));
const dotAt = (cpc, x, y) => cpc.monitor.colours[(SCREEN_TOP + y) * PICTURE_WIDTH + SCREEN_LEFT + x];
const dotsAt = (cpc, x, y, count) => Array.from({ length: count }, (_, at) => dotAt(cpc, x + at, y));

/** Unlocked, with its registers showing. Each entry of the palette holds its own number. */
function unlocked(code = undefined, options = {}) {
  const cpc = bareCpc(code, { plus: '6128plus', ...options });
  send(cpc, KEY);
  cpc.output(0x7f00, SHOW_REGISTERS);
  for (let index = 0; index < 32; index++) poke(cpc, PALETTE + index * 2, index, 0);
  return cpc;
}

/** Moves video on by a microsecond at a time, with the Z80 still, and calls `look` after each. */
function passTime(cpc, microseconds, look = () => {}) {
  for (let time = 0; time < microseconds; time++) {
    cpc.cpu.clock++;
    cpc.video.catchUp();
    look();
  }
}

describe('the lock', () => {
  const showsRegisters = (bytes, plus = '6128plus') => {
    const cpc = bareCpc(undefined, { plus });
    send(cpc, bytes);
    cpc.output(0x7f00, SHOW_REGISTERS);
    return [cpc.memory.showsRegisters, cpc.triedToUnlockPlus];
  };

  test('opens to the whole sequence only, and shuts if the sequence ends wrongly', () => {
    const tries = [KEY, KEY.slice(1), KEY.slice(0, -1), KEY.with(9, 0), [...KEY, ...KEY.with(15, 0xa5)]];
    expect(tries.map((bytes) => showsRegisters(bytes)[0])).toEqual([true, false, false, false, false]);
  });

  test('does nothing on a CPC, which notices the attempt', () => {
    expect(showsRegisters(KEY, null)).toEqual([false, true]);
  });
});

describe('the page of registers', () => {
  test('hides the RAM under it, and keeps only the bits that it has', () => {
    const cpc = unlocked();
    poke(cpc, 0x4000, 0xab);
    poke(cpc, PALETTE, 0xab, 0xcd);
    poke(cpc, PLACES, 0x34, 0x07, 0x56, 0x02);
    expect([...peek(cpc, 0x4000, 1), ...peek(cpc, PALETTE, 2)]).toEqual([0x0b, 0xab, 0x0d]);
    expect(peek(cpc, PLACES, 8)).toEqual([0x34, 0xff, 0x56, 0, 0x34, 0xff, 0x56, 0]);
    cpc.output(0x7f00, 0xa0);
    expect(peek(cpc, 0x4000, 1)).toEqual([0]);
  });

  test('gives the last byte of the instruction where nothing answers', () => {
    const cpc = unlocked('ld a,($5123) / di / halt');
    cpc.runFrame();
    expect(cpc.cpu.a).toBe(0x51);
  });

  test("shows the Gate Array's colours in twelve bits", () => {
    const cpc = unlocked();
    setColour(cpc, 1, 0x0e);
    expect(peek(cpc, PALETTE + 2, 2)).toEqual([0xf0, 0x06]);
  });
});

test.each([
  ['464plus', 0x066],
  ['6128plus', 0xf66],
])("on a %s, an IN from the Gate Array's port writes what is left on the bus", (plus, colour) => {
  const cpc = unlocked('ld bc,$7f00 / out (c),c / in a,(c) / di / halt', { plus });
  cpc.runFrame();
  expect(cpc.asic.colourAt(0)).toBe(colour);
});

test('the PPI is heard over what is left on the bus', () => {
  const cpc = unlocked('ld bc,$f5ff / in d,(c) / ld b,$75 / in e,(c) / di / halt');
  cpc.runFrame();
  expect([cpc.cpu.d & 0x1e, cpc.cpu.e & 0x1e]).toEqual([0x1e, 0x1e]);
});

test('any page of a cartridge can be the upper ROM, and its first eight the lower ROM, in three places', () => {
  const plusCartridge = new Uint8Array(16 * 0x4000).map((_, at) => 100 + (at >> 14));
  const { cpc } = new Emulator({ plusCartridge });
  const quarters = () => [0, 0x4000, 0x8000, 0xc000].map((address) => cpc.memory.read(address));
  const upper = [0, 7, 5, 0x80, 0x8f, 0x92].map((select) => {
    cpc.output(0xdf00, select);
    return quarters()[3];
  });
  expect(upper).toEqual([101, 103, 101, 100, 115, 102]);
  send(cpc, KEY);
  const lower = [0xa2, 0xad, 0xb7].map((mapping) => {
    cpc.output(0x7f00, mapping);
    return quarters().slice(0, 3);
  });
  expect(lower).toEqual([
    [102, 0, 0],
    [0, 105, 0],
    [0, 0, 107],
  ]);
});

describe('sprites', () => {
  function withSprite(sprite, cpc, x, y, magnification, ...pens) {
    poke(cpc, 0x4000 + sprite * 256, ...pens);
    poke(cpc, PLACES + sprite * 8, x & 0xff, (x >> 8) & 0xff, y & 0xff, (y >> 8) & 0xff, magnification);
    runFrames(cpc, 3);
    return cpc;
  }

  test('are magnified each way, and pen 0 lets the screen through', () => {
    const cpc = withSprite(0, unlocked(), 300, 20, 0b1011, 1, 0, 2);
    expect(dotsAt(cpc, 299, 20, 8)).toEqual([0, 17, 17, 0, 0, 18, 18, 0]);
    expect([19, 20, 23, 24].map((y) => dotAt(cpc, 300, y))).toEqual([0, 17, 17, 0]);
  });

  test('go behind those with lower numbers and behind the border, and hide with no magnification', () => {
    const cpc = withSprite(1, unlocked(), -1, 0, 0b0101, 5, 6, 7, 8);
    withSprite(0, cpc, 1, 0, 0b0101, 1);
    withSprite(2, cpc, 3, 0, 0b0100, 9);
    expect(dotsAt(cpc, -1, 0, 5)).toEqual([BORDER, 22, 17, 24, 0]);
  });
});

describe('the picture', () => {
  /** Mode 2, with a dot at the left of line 3, and another at the start of the page at &0000. */
  function marked(address, ...bytes) {
    const cpc = unlocked();
    cpc.output(0x7f00, 0x8e);
    cpc.memory.ram[0xd800] = 0x80;
    cpc.memory.ram[0x0000] = 0x40;
    poke(cpc, address, ...bytes);
    runFrames(cpc, 3);
    return cpc;
  }

  test('scrolls right by dots and up by lines', () => {
    const cpc = marked(SCROLL, 0x25);
    expect([dotsAt(cpc, 4, 1, 3), dotsAt(cpc, 0, 3, 8)]).toEqual([[0, 1, 0], Array(8).fill(0)]);
  });

  test('has a border from edge to edge, clear of HSYNC', () => {
    const cpc = marked(SCROLL, 0);
    expect([dotAt(cpc, -SCREEN_LEFT, 3), dotAt(cpc, PICTURE_WIDTH - SCREEN_LEFT - 1, 3)]).toEqual([BORDER, BORDER]);
  });

  test('can have its first character covered by the border', () => {
    expect(dotsAt(marked(SCROLL, 0x80), 15, 3, 2)).toEqual([BORDER, 0]);
  });

  test('goes on from another address after the split line', () => {
    const cpc = marked(SPLIT, 15, 0, 0);
    expect([dotAt(cpc, 0, 3), dotAt(cpc, 1, 8), dotAt(cpc, 1, 16), dotAt(cpc, 1, 24)]).toEqual([1, 0, 1, 0]);
  });

  test("takes a split at 55 in the frame's last line too, and shows it from the second line", () => {
    const cpc = unlocked();
    cpc.memory.ram.fill(0x80, 0x4000, 0x8000);
    const firstLines = [54, 55].map((line) => {
      poke(cpc, SPLIT, line, 0x10, 0);
      runFrames(cpc, 3);
      return [0, 1].map((y) => dotAt(cpc, 0, y));
    });
    expect(firstLines.flat()).toEqual([0, 0, 0, 1]);
  });

  test('moves on three rows of memory in each row of twelve lines that is scrolled by five', () => {
    const cpc = unlocked();
    setCrtc(cpc, { 4: 25, 6: 16, 7: 20, 9: 11 });
    poke(cpc, SCROLL, 0x50);
    runFrames(cpc, 2);
    while (cpc.crtc.row !== 2) passTime(cpc, 1);
    expect(cpc.crtc.lineAddress - cpc.crtc.startAddress).toBe(6 * 40);
  });
});

describe('the raster interrupt', () => {
  /** Where each interrupt of a frame is raised, as line and column. */
  function interruptsOf(line, registers = {}) {
    const cpc = unlocked();
    setCrtc(cpc, registers);
    poke(cpc, RASTER, line);
    const places = [];
    for (let frame = 0; frame < 3; frame++) {
      places.length = 0;
      passTime(cpc, 312 * 64, () => {
        if (!cpc.cpu.interruptRequested) return;
        places.push([cpc.crtc.row * 8 + cpc.crtc.line, cpc.crtc.column]);
        cpc.acknowledgeInterrupt();
      });
    }
    return places;
  }

  // The counts and places are those photographed on a real 6128 Plus.
  test('takes the place of the six usual ones, and comes a character after register 2, whatever the width', () => {
    expect(interruptsOf(0).length).toBe(6);
    for (const width of [1, 3, 6, 11]) expect(interruptsOf(20, { 3: 0x80 | width })).toEqual([[20, 47]]);
  });

  test.each([
    [49, 8, [20, 50]],
    [56, 8, [20, 0, 20, 57]],
    [50, 14, [20, 0, 20, 51]],
    [62, 8, [20, 0, 20, 63]],
    [63, 8, [20, 0, 21, 0]],
  ])('comes twice if HSYNC runs on into its line: at %i, %i wide', (position, width, places) => {
    expect(interruptsOf(20, { 2: position, 3: 0x80 | width }).flat()).toEqual(places);
  });

  test('comes at once if the current line is chosen during HSYNC, but not if it is chosen again', () => {
    const raisedAt = (column, times) => {
      const cpc = unlocked();
      setCrtc(cpc, { 2: 49, 3: 0x8b });
      poke(cpc, RASTER, 200);
      while (cpc.crtc.row !== 2 || cpc.crtc.line !== 4 || cpc.crtc.column !== column) passTime(cpc, 1);
      for (let time = 0; time < times; time++) {
        cpc.acknowledgeInterrupt();
        poke(cpc, RASTER, 20);
      }
      return cpc.cpu.interruptRequested;
    };
    expect([raisedAt(50, 1), raisedAt(60, 1), raisedAt(61, 1), raisedAt(55, 2)]).toEqual([true, true, false, false]);
  });

  test("drops the counter's interrupt if that is waiting, but not its own", () => {
    const cpc = unlocked();
    const waiting = [20, 30].map((line) => {
      runFrames(cpc, 2);
      poke(cpc, RASTER, line);
      return cpc.cpu.interruptRequested;
    });
    expect(waiting).toEqual([false, true]);
  });

  test('wakes a halted Z80 on time, through its vector', () => {
    const cpc = unlocked('im 2 / ld a,$90 / ld i,a / ei / halt');
    cpc.memory.writeWord(0x9046, 0xa000);
    cpc.breakpoints.add(0xa000);
    poke(cpc, VECTOR, 0x41);
    poke(cpc, RASTER, 100);
    while (cpc.runFrame());
    expect([cpc.crtc.row * 8 + cpc.crtc.line, ...peek(cpc, DMA_STATUS, 1)]).toEqual([100, 0x80]);
  });
});

describe('DMA', () => {
  const [PAUSE, REPEAT, LOOP, INTERRUPT, STOP] = [0x1000, 0x2000, 0x4001, 0x4010, 0x4020];

  function playing(list, prescaler = 0, channel = 0) {
    const cpc = unlocked();
    for (const [at, word] of list.entries()) cpc.memory.writeWord(0x1000 + at * 2, word);
    poke(cpc, DMA + channel * 4, 0x01, 0x10, prescaler);
    poke(cpc, DMA_STATUS, 1 << channel);
    return cpc;
  }

  /** The AY's register 0 after each line, until the list stops. */
  function tonesOf(cpc) {
    const tones = [];
    for (; cpc.asic.dmaIsRunning; tones.push(cpc.ay.read(0, 0xff))) passTime(cpc, 64);
    return tones.join('');
  }

  test.each([
    ['loads a register on each line', [1, 2, 3, STOP], 0, '1233'],
    ['pauses for ticks of one line more than the prescaler', [1, PAUSE | 2, 2, STOP], 2, '111111122'],
    ['runs a loop as many times as it is told', [REPEAT | 2, 1, 2, LOOP, 3, STOP], 0, '012212233'],
    ['ends a loop at a count of 0', [REPEAT | 5, 1, REPEAT, LOOP, 2, STOP], 0, '011122'],
  ])('%s', (_, list, prescaler, tones) => {
    expect(tonesOf(playing(list, prescaler))).toBe(tones);
  });

  test('drops the rest of a tick when the prescaler is written', () => {
    const cpc = playing([PAUSE | 3, 1, STOP], 9);
    passTime(cpc, 64);
    poke(cpc, DMA + 2, 1);
    expect(tonesOf(cpc)).toBe('000011');
  });

  test.each([
    [0, 0x41, 0x44, 0x40],
    [2, 0x41, 0x40, 0x10],
    [1, 0x40, 0x42, 0],
  ])('on channel %i interrupts, until cleared if the vector register (%i) says so', (channel, setting, ...wanted) => {
    const cpc = playing([INTERRUPT | STOP], 0, channel);
    poke(cpc, VECTOR, setting);
    passTime(cpc, 64);
    expect(cpc.cpu.interruptRequested).toBe(true);
    expect([cpc.acknowledgeInterrupt(), ...peek(cpc, DMA_STATUS, 1)]).toEqual(wanted);
    poke(cpc, DMA_STATUS, 0x70);
    expect(cpc.cpu.interruptRequested).toBe(false);
  });
});

test("a new mode word leaves the ports of the Plus's PPI, and so the AY, as they were", () => {
  const cpc = unlocked();
  for (const write of [0xf782, 0xf400, 0xf6c0, 0xf600, 0xf455, 0xf680, 0xf782]) cpc.output(write, write & 0xff);
  expect([cpc.input(0xf400), cpc.input(0xf600), cpc.ay.read(0, 0xff)]).toEqual([0x55, 0x80, 0x55]);
});

test('our firmware starts on a Plus, and BASIC can show a sprite', () => {
  const emulator = boot({ plus: '6128plus' });
  const unlock = `FOR i=0 TO 16:READ b:OUT &BC00,b:NEXT:DATA ${KEY}`;
  const sprite = 'OUT &7F00,&B8:POKE &4000,1:POKE &6004,5:POKE &6422,&12:POKE &6423,3';
  typeAndRun(emulator, `10 MEMORY &3FFF:${unlock}\n20 ${sprite}\nRUN\n`, 0.5);
  emulator.drawing = true;
  runFrames(emulator, 2);
  expect(dotAt(emulator.cpc, 0, 0)).toBe(0x312);
});

describe('a Plus that is running everything', () => {
  /** Each raster interrupt moves a sprite, the scroll, a colour and the next interrupt, while DMA plays. */
  function running() {
    const program = `di / ld sp,$c000 / ld hl,key / ld b,$bc / ld e,17 / next: ld a,(hl) / out (c),a / inc hl
      dec e / jr nz,next / ld bc,$7fb8 / out (c),c / ld hl,list / ld de,$1000 / ld bc,12 / ldir / ld hl,$1000
      ld ($6c00),hl / ld a,1 / ld ($6c0f),a / ld ($6800),a / ld a,15 / ld ($6004),a / ld ($4000),a / im 1 / ei
      idle: halt / jr idle / key: db ${KEY} / list: dw $2fff,$0011,$1005,$0022,$4001,$4020`;
    const handler = 'add a,37 / or 1 / ld ($6800),a / ld ($6000),a / ld ($6804),a / ld ($6400),a / ei / ret';
    const plusCartridge = new Uint8Array(0x8000);
    plusCartridge.set(assemble('ld hl,$100 / ld de,$8000 / ld bc,$100 / ldir / jp $8000'));
    plusCartridge.set(assemble(handler), 0x38);
    plusCartridge.set(assemble(program), 0x100);
    const emulator = new Emulator({ plusCartridge });
    setCrtc(emulator.cpc, { 0: 63, 1: 40, 2: 46, 3: 0x8e, 4: 38, 6: 25, 7: 30, 9: 7 });
    emulator.run(0.2);
    return emulator;
  }

  test('goes on from a saved state to the same bytes, drawn or not', () => {
    const straight = running();
    const resumed = restoredFrom(straight.saveState());
    resumed.drawing = !straight.drawing;
    const before = straight.cpc.asic.save();
    for (const emulator of [straight, resumed]) runFrames(emulator.cpc, 5);
    expect(straight.cpc.asic.save()).not.toEqual(before);
    expect(Buffer.compare(resumed.saveState(), straight.saveState())).toBe(0);
  });

  test('keeps its ASIC in a plain snapshot', () => {
    const { cpc } = running();
    const emulator = new Emulator();
    loadSnapshot(emulator, parseSna(writeSna(takeSnapshot(cpc))));
    expect([emulator.cpc.plus, emulator.cpc.memory.showsRegisters]).toEqual(['6128plus', true]);
    expect(emulator.cpc.asic.save()).toEqual(cpc.asic.save());
  });
});

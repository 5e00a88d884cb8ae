import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { memoryScoreStore } from '../../src/cartridges/score-store.ts';
import { HARDWARE_COLOUR } from '../../src/chips/gate-array/colours.ts';
import { Emulator } from '../../src/emulator/emulator.ts';
import { PICTURE_WIDTH, SCREEN_LEFT, SCREEN_TOP } from '../../src/machine/monitor.ts';
import { Rig } from './rig.ts';

const cartridge = (frame, more = {}) => ({
  name: 'test',
  title: 'Test',
  start: () => ({ frames: 0, log: [] }),
  frame,
  ...more,
});

it('runs the example of docs/cartridges.md', () => {
  const [, example, output] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(readFileSync('docs/cartridges.md', 'utf8'));
  const input = example.replace("'patatrac'", JSON.stringify(pathToFileURL('src/api/index.ts').href));
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module'], {
    input,
    encoding: 'utf8',
  });
  expect({ stdout, stderr }).toEqual({ stdout: output, stderr: '' });
  expect(example.trim().split('\n').length).toBeLessThanOrEqual(36);
});

describe('a cartridge', () => {
  it.each([0, 1, 2])('changes ink and mode on the very line that it asks for, on CRTC type %d', (crtc) => {
    const emulator = new Emulator({ crtc });
    emulator.run(0.3);
    emulator.startCartridge(
      cartridge((_, io) => {
        io.screen.fill(0xf0);
        io.setMode(1);
        io.setMode(2, 150);
        io.setInk(1, 6);
        io.setInk(1, 18, 1);
        io.setInk(1, 24, 199);
        io.setBorder(2);
      }),
    );
    emulator.drawing = true;
    emulator.run(0.1);
    // The Gate Array shows mode 2 a dot early, so the last dot of such a line is border.
    const colours = (line, x) =>
      HARDWARE_COLOUR.indexOf(emulator.cpc.monitor.pixels[(SCREEN_TOP + line) * PICTURE_WIDTH + SCREEN_LEFT + x]);
    expect([-1, 0, 1, 149, 150, 198, 199].map((line) => [colours(line, 0), colours(line, 638)])).toEqual([
      [2, 2],
      [6, 6],
      [18, 18],
      [18, 18],
      [18, 0],
      [18, 0],
      [24, 0],
    ]);
  });

  it('sees keys go down once, and types in the machine’s layout', () => {
    const typist = cartridge(
      (state, io) => io.typed && state.log.push([io.typed, io.wasPressed('Q'), io.isDown('SHIFT')]),
    );
    const rig = new Rig(typist, { language: 'fr' }).tap('Q', 'FIRE', 'RETURN', '2').hold('SHIFT', '2').run(3);
    expect(rig.state.log).toEqual([
      ['a', true, false],
      ['é', false, false],
      ['2', false, true],
    ]);
  });

  it('does not miss a click between two frames', () => {
    const rig = new Rig(cartridge((state, io) => state.log.push({ ...io.pointer })));
    Object.assign(rig.host.pointer, { x: 10.7, y: 20, down: true }).down = false;
    expect(rig.run(2).state.log.slice(1)).toEqual([
      { x: 10, y: 20, down: true, pressed: true, released: false, moved: true },
      { x: 10, y: 20, down: false, pressed: false, released: true, moved: false },
    ]);
  });

  it('draws the same numbers from the same seed', () => {
    const drawn = (seed) =>
      new Rig(
        cartridge((state, { random }) => state.log.push(random())),
        { seed },
      ).run(3).state.log;
    expect(drawn(1)).toEqual(drawn(1));
    expect(drawn(1)).not.toEqual(drawn(2));
  });

  it('recalls what it remembered on another visit, and nothing from a damaged store', () => {
    const scores = memoryScoreStore();
    const counter = cartridge((state, io) => {
      state.frames = (io.recall() ?? 0) + 1;
      io.remember(state.frames);
    });
    scores.write('test', '{damaged');
    expect([1, 2].map(() => new Rig(counter, { scores }).state.frames)).toEqual([1, 2]);
  });

  it('upgrades an older state, or else starts afresh', () => {
    const count = (state) => state.frames++;
    const saved = new Rig(cartridge(count)).run(4).host.save();
    const upgrade = (old, version) => ({ frames: old.frames * 100 + version });
    const frames = [{}, { version: 2, upgrade }, { version: 2 }].map((more) => {
      const rig = new Rig(cartridge(count, more));
      rig.host.restore(saved);
      return rig.run(1).state.frames;
    });
    expect(frames).toEqual([6, 502, 1]);
  });
});

describe('a faulty cartridge', () => {
  function started(faulty) {
    const emulator = new Emulator();
    emulator.startCartridge(faulty);
    return emulator;
  }

  it('is stopped with a message and silenced, and the machine lives on', () => {
    let calls = 0;
    const emulator = started(
      cartridge((state, io) => {
        calls++;
        io.setSound(8, 15);
        if (++state.frames === 3) throw new Error('out of cheese');
      }),
    );
    expect(emulator.run(1)).toBe(false);
    expect(emulator.stopped).toMatchObject({
      kind: 'cartridge',
      message: 'The cartridge Test has stopped: out of cheese',
    });
    emulator.run(1);
    expect([calls, emulator.cpc.ay.registers[8]]).toEqual([3, 0]);
    emulator.reset();
    emulator.run(2);
    expect(emulator.screenText()).toContain('Ready');
  });

  it.each([
    [(io) => io.setInk(16, 0), 'Pen 16 is not from 0 to 15'],
    [(io) => io.setBorder(27), 'Colour 27 is not from 0 to 26'],
    [(io) => io.setMode(3), 'Mode 3 is not from 0 to 2'],
    [(io) => io.setSound(14, 0), 'Sound register 14 is not from 0 to 13'],
    [(io) => io.isDown('WINDOWS'), 'There is no key named WINDOWS'],
  ])('is told what it asked for that a CPC lacks (%#)', (start, message) => {
    const emulator = started(cartridge(() => {}, { start }));
    emulator.runFrame();
    expect(emulator.stopped.message).toContain(message);
  });

  it('is stopped when its state cannot be saved', () => {
    const emulator = started(cartridge(() => {}, { start: () => ({ seen: new Set() }) }));
    emulator.runFrame();
    emulator.capture();
    expect(emulator.stopped.message).toContain('Its state holds a Set, which cannot be saved');
  });
});

// What all four games share.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../../src/cartridges/catalogue.ts';
import { Random, randomItem } from '../../src/common/random.ts';
import { Emulator } from '../../src/emulator/emulator.ts';
import { Rewind } from '../../src/emulator/rewind.ts';
import { restoredFrom } from '../support/machine.ts';
import { Rig } from './rig.ts';

const GAMES = await Promise.all(CATALOGUE.map(async (entry) => ({ ...entry, cartridge: await entry.load() })));
const KEYS = [
  'UP',
  'DOWN',
  'LEFT',
  'RIGHT',
  'UP',
  'DOWN',
  'LEFT',
  'RIGHT',
  'SPACE',
  'SPACE',
  'FIRE',
  'RETURN',
  'P',
  'H',
  'A',
  'DEL',
] as const;

const pictureOf = (emulator) => Buffer.from(emulator.cpc.monitor.pixels);

function isAudible(rig, frames) {
  for (let frame = 0; frame < frames; frame++) {
    const { registers } = rig.run(1).cpc.ay;
    if ([0, 1, 2].some((channel) => registers[8 + channel] > 0 && (~registers[7] >> channel) & 9)) return true;
  }
  return false;
}

it('the catalogue has the four games', () => {
  expect(GAMES.map(({ name }) => name)).toEqual(['darts', 'pieges', 'pacman', 'casse-briques']);
  for (const { name, title, cartridge } of GAMES) expect(cartridge).toMatchObject({ name, title });
});

describe.each(GAMES)('$title', ({ name, cartridge }) => {
  it('has a title picture and a tune', () => {
    const rig = new Rig(cartridge).run(10);
    expect(new Set(rig.picture()).size).toBeGreaterThan(12);
    expect(isAudible(rig, 10)).toBe(true);
  });

  it('starts on SPACE, on FIRE or on a click, and goes back on ESC', () => {
    const row = new Rig(cartridge)
      .text()
      .split('\n')
      .findIndex((text) => text.includes('Play'));
    for (const rig of [
      new Rig(cartridge).tap('SPACE'),
      new Rig(cartridge).tap('FIRE'),
      new Rig(cartridge).click(120, 8 * row + 4),
    ]) {
      expect(rig.state.screen).toBe('play');
      expect(rig.tap('ESC').state.screen).toBe('title');
    }
  });

  it('keeps the match through ESC, from the game, the pause or the help, and offers to resume it', () => {
    const rig = new Rig(cartridge);
    expect(rig.text()).not.toContain('Resume');
    rig.tap('SPACE').run(120).tap('SPACE', 'P');
    const left = structuredClone(rig.state.data);
    expect(rig.tap('H', 'ESC').state.screen).toBe('pause');
    expect(rig.tap('ESC', 'ESC', 'H', 'ESC').text()).toMatch(/▶ Resume[\s\S]*New game[\s\S]*Fran/);
    expect(rig.state.data).toEqual(left);
    const { match } = rig.state.data;
    expect(rig.tap('SPACE').state.screen).toBe('play');
    expect(rig.tap('ESC', 'SPACE').state.data.match).toBe(match);
    expect(rig.tap('ESC', 'DOWN', 'SPACE').state.data.match).not.toBe(match);
  });

  it('speaks the machine’s language, and the other one on request', () => {
    expect(new Rig(cartridge, { language: 'fr' }).text()).toMatch(/Jouer[\s\S]*English/);
    expect(new Rig(cartridge, { language: 'es' }).text()).toContain('Play');
    expect(new Rig(cartridge).tap('UP', 'SPACE').text()).toContain('Jouer');
  });

  it.each(['en', 'fr'])('has help in %s that fits its pages', (language) => {
    const rig = new Rig(cartridge, { language }).tap('H');
    let text = '';
    while (rig.state.screen === 'help') {
      const rows = rig.text().split('\n');
      expect(rows[23]).toBe('');
      text += rows.join('\n');
      rig.tap('SPACE');
    }
    expect(text).toContain(language === 'en' ? 'goes to the menu' : 'ramène au menu');
    expect(rig.state.screen).toBe('title');
  });

  it('pauses, in silence, by key or pointer, and resumes where it was', () => {
    const rig = new Rig(cartridge).tap('SPACE').run(120).tap('SPACE', 'P');
    const paused = structuredClone(rig.state.data);
    expect(rig.run(60).text()).toContain('PAUSE');
    expect(isAudible(rig, 30)).toBe(false);
    expect(rig.tap('H', 'SPACE', 'LEFT').state.screen).toBe('help');
    while (rig.state.screen === 'help') rig.tap('SPACE');
    expect(rig.state.data).toEqual(paused);
    expect(rig.tap('FIRE2').state.screen).toBe('play');
    const button = [name === 'casse-briques' ? 576 : 616, name === 'pacman' ? 196 : 188] as const;
    expect([button, button, button, [60, 196] as const].map(([x, y]) => rig.click(x, y).state.screen)).toEqual([
      'pause',
      'play',
      'pause',
      'play',
    ]);
  });

  it('survives a monkey, and its state stays plain data', () => {
    const { next } = new Random(7);
    const rig = new Rig(cartridge);
    const screens = new Set();
    for (let turn = 0; turn < 700; turn++) {
      if (next() < 0.25) rig.point(800 * next() - 80, 260 * next() - 30, next() < 0.5);
      else rig.hold(next() < 0.02 ? 'ESC' : next() < 0.7 && randomItem(next, KEYS)).run(1 + 8 * next());
      screens.add(rig.state.screen);
    }
    expect([...screens]).toEqual(expect.arrayContaining(['title', 'play', 'pause', 'help']));
    expect(rig.host.save().state).toEqual(JSON.parse(JSON.stringify(rig.state, keepBytes), reviveBytes));
  });

  it('carries on exactly the same from a save state, and after a rewind', () => {
    const emulator = new Emulator();
    const rewind = new Rewind(emulator);
    emulator.startCartridge(cartridge);
    emulator.type('{SPACE}{WAIT 2}{SPACE}');
    emulator.runUntilTyped();
    const saved = emulator.saveState();
    rewind.record();
    const carryOn = (machine) => {
      machine.drawing = true;
      machine.type('{LEFT 0.5}{UP 0.5}{SPACE}{WAIT 2}');
      machine.runUntilTyped();
      return machine;
    };
    emulator.runFrame();
    const [picture, state] = [pictureOf(carryOn(emulator)), emulator.cartridgeHost.save()];
    const restored = restoredFrom(saved, cartridge);
    restored.runFrame();
    rewind.stepBack();
    for (const again of [restored, emulator].map(carryOn)) {
      expect(again.cartridgeHost.save()).toEqual(state);
      expect(pictureOf(again).equals(picture)).toBe(true);
    }
  });

  it('resumes a game saved by the first release', () => {
    const { saved, shows } = JSON.parse(
      readFileSync(`tests/fixtures/cartridges/${name}-state-1.json`, 'utf8'),
      reviveBytes,
    );
    const rig = new Rig(cartridge);
    rig.host.restore(saved);
    expect(rig.run(1).text()).toContain(shows);
    rig.tap('LEFT', 'SPACE').run(300);
    expect(rig.state.data).not.toEqual(saved.state.data);
    rig.host.restore(saved);
    expect(rig.tap('ESC').text()).toContain('Resume');
  });
});

function keepBytes(_, value) {
  return value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value;
}

function reviveBytes(_, value) {
  return value?.base64 === undefined ? value : new Uint8Array(Buffer.from(value.base64, 'base64'));
}

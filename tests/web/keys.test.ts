import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unicodeOf } from '../../src/firmware/charset.ts';
import { Keyboard } from '../../src/machine/keyboard.ts';
import { KEY, KEY_NAMES } from '../../src/machine/keys.ts';
import { Gamepads } from '../../src/web/input/gamepads.ts';
import { translateKey } from '../../src/web/input/host-keys.ts';
import { KeyMap } from '../../src/web/input/key-map.ts';
import { KeyQueue } from '../../src/web/input/key-queue.ts';
import { scriptToPaste, strokesOf } from '../../src/web/input/typing.ts';
import { AZERTY, QWERTZ, US } from '../support/host-layouts.ts';
import { amstradRoms, boot } from '../support/machine.ts';

function translate(event, { language = 'en', ...mapping } = {}) {
  const whole = { code: '', ctrlKey: false, altKey: false, metaKey: false, getModifierState: () => false, ...event };
  return translateKey(whole, {
    byPosition: false,
    asJoystick: false,
    ctrlIsFire: true,
    keyMap: new KeyMap(),
    typed: strokesOf(event.key, language)[0],
    ...mapping,
  });
}

const nameOf = (event, mapping) => KEY_NAMES[translate(event, mapping)?.key];
const pressed = (matrix) => KEY_NAMES.filter((_, key) => matrix.isPressed(key));

/** Types a layout's keys as Windows reports them, all between two frames, and gives the screen. */
function typeOn(emulator, presses) {
  const queue = new KeyQueue();
  for (const { key, code, level } of presses) {
    const modifier = { shift: 'Shift', altGr: 'Control' }[level];
    if (modifier) queue.press(modifier, translate({ key: modifier }));
    queue.press(code, translate({ key, code, ctrlKey: level === 'altGr', altKey: level === 'altGr' }, emulator.build));
    queue.release(code);
    queue.release(modifier);
  }
  for (let frame = 0; frame < presses.length * 5 + 20; frame++) {
    queue.frame(emulator.cpc.keyboard);
    emulator.runFrame();
  }
  expect(pressed(emulator.cpc.keyboard)).toEqual([]);
  return emulator
    .screenText()
    .map((row) => row.padEnd(40))
    .join('');
}

const ascii = (layout) => layout.filter(({ key }) => key <= '~');
const shown = (presses, language) => presses.map(({ key }) => unicodeOf(key.charCodeAt(0), language)).join('');

describe.each(Object.entries({ US, AZERTY, QWERTZ }))('typing on a %s keyboard', (_, layout) => {
  it.each(['en', 'fr', 'es'])('gives every ASCII code on a CPC in "%s"', (language) => {
    expect(new Set(ascii(layout).map(({ key }) => key)).size).toBe(94);
    expect(typeOn(boot({ language }), ascii(layout))).toContain(shown(ascii(layout), language));
  });
});

const roms = amstradRoms();
it.skipIf(!roms)('types slowly enough for Amstrad’s ROMs', () => {
  for (const model of ['464', '6128'])
    expect(typeOn(boot({ roms, model }), ascii(AZERTY))).toContain(shown(ascii(AZERTY), 'en'));
});

it.each([
  ['fr', 'éèàçùêÉ', 'éèàçùeE'],
  ['es', 'ñÑ', 'ñÑ'],
  ['en', 'é£ñ', 'e£n'],
])('on a CPC in "%s", %s types %s', (language, typed, expected) => {
  expect(
    typeOn(
      boot({ language }),
      Array.from(typed, (key) => ({ key, code: 'Digit2' })),
    ),
  ).toContain(expected);
});

it('sees a letter typed twice at once as two', () => {
  expect(
    typeOn(
      boot(),
      Array.from('aaAAbb', (key) => ({ key, code: 'KeyA' })),
    ),
  ).toContain('aaAAbb');
});

describe('the keys that a laptop lacks', () => {
  it.each([
    [{ key: 'Escape' }, 'ESC'],
    [{ key: 'Home' }, 'ESC'],
    [{ key: 'End' }, 'COPY'],
    [{ key: 'Delete' }, 'CLR'],
    [{ key: 'F1' }, 'F1'],
    [{ key: 'F10' }, 'F0'],
    [{ key: '1', code: 'Numpad1' }, 'F1'],
    [{ key: 'End', code: 'Numpad1' }, 'F1'],
    [{ key: 'Enter', code: 'NumpadEnter' }, 'ENTER'],
  ])('%o is %s', (event, name) => expect(nameOf(event)).toBe(name));

  it('leaves the browser its own shortcuts and Alt, which goes with Tab', () => {
    for (const event of [
      { key: 'v', ctrlKey: true },
      { key: 'c', metaKey: true },
      { key: 'F11' },
      { key: 'Dead' },
      { key: 'constructor' },
    ]) {
      expect(translate(event)).toBeUndefined();
    }
    for (const asJoystick of [false, true])
      expect(translate({ key: 'Alt', code: 'AltLeft' }, { asJoystick })).toBeUndefined();
  });
});

describe('games', () => {
  it('get a key’s place when asked, or when its letter is not the CPC’s', () => {
    expect(nameOf({ key: 'a', code: 'KeyQ' })).toBe('A');
    expect(nameOf({ key: 'a', code: 'KeyQ' }, { byPosition: true })).toBe('Q');
    expect(nameOf({ key: 'й', code: 'KeyQ' })).toBe('Q');
  });

  it('get the arrows as a joystick only when asked, with X and Z to fire', () => {
    expect(nameOf({ key: 'ArrowUp', code: 'ArrowUp' })).toBe('UP');
    expect(nameOf({ key: 'ArrowUp', code: 'ArrowUp' }, { asJoystick: true })).toBe('JOY-UP');
    const fires = (event, mapping) => nameOf(event, { asJoystick: true, ...mapping });
    const changed = US.filter((event) => fires(event) !== nameOf(event));
    expect(changed.map((event) => `${event.key} ${fires(event)}`).sort()).toEqual([
      'X FIRE',
      'Z FIRE2',
      'x FIRE',
      'z FIRE2',
    ]);
    expect([true, false].map((ctrlIsFire) => fires({ key: 'Control' }, { ctrlIsFire }))).toEqual(['FIRE', 'CTRL']);
  });

  it('get the key that a host key, or a line of the joystick, has been given', () => {
    const keyMap = new KeyMap().with({ source: 'key KeyM', key: 'JOY-LEFT' }, { source: 'JOY-UP', key: 'Q' });
    expect(nameOf({ key: 'm', code: 'KeyM' }, { keyMap })).toBe('JOY-LEFT');
    expect(nameOf({ key: 'ArrowUp', code: 'ArrowUp' }, { keyMap })).toBe('UP');
    expect(nameOf({ key: 'ArrowUp', code: 'ArrowUp' }, { keyMap, asJoystick: true })).toBe('Q');
    expect(nameOf({ key: 'm', code: 'KeyM' }, { keyMap: keyMap.without('key KeyM') })).toBe('M');
  });

  it('take nothing from a damaged key map but what makes sense', () => {
    const sound = { source: 'key KeyM', key: 'FIRE' };
    fc.assert(
      fc.property(fc.jsonValue(), (junk) => {
        expect(new KeyMap(junk).bindings).toEqual([]);
        expect(new KeyMap([junk, sound, { source: 'FIRE', key: 'constructor' }]).bindings).toEqual([sound]);
      }),
      { seed: 1 },
    );
  });

  it('see several keys for as long as they are held', () => {
    const [queue, matrix] = [new KeyQueue(), new Keyboard()];
    for (const key of ['q', 'p', ' ']) queue.press(key, translate({ key }));
    for (let frame = 0; frame < 50; frame++) queue.frame(matrix);
    expect(pressed(matrix)).toEqual(['P', 'SPACE', 'Q']);
    queue.releaseAll();
    queue.frame(matrix);
    expect(pressed(matrix)).toEqual([]);
  });
});

describe('gamepads', () => {
  const buttons = (...numbers) => Array.from({ length: 16 }, (_, number) => ({ pressed: numbers.includes(number) }));

  /** Gives a function that holds some pads for a few frames, and tells the keys that are then down. */
  function plugged(keyMap = new KeyMap(), language = 'en') {
    const [gamepads, queue, matrix] = [new Gamepads(), new KeyQueue(), new Keyboard()];
    return (...pads) => {
      for (let frame = 0; frame < 6; frame++) {
        gamepads.read(
          pads.map((pad) => ({ axes: [], buttons: [], ...pad })),
          queue,
          keyMap,
          language,
        );
        queue.frame(matrix);
      }
      return pressed(matrix);
    };
  }

  it('are the two joysticks, and nothing once they are unplugged', () => {
    const hold = plugged();
    expect(hold({ axes: [-1, 0.2], buttons: buttons(0) }, { axes: [0, -1] })).toEqual(['6', 'JOY-LEFT', 'FIRE']);
    expect(hold()).toEqual([]);
  });

  it.each([9, 2])('may report a hat, as axis %i', (axis) => {
    const hold = plugged();
    const hat = (value) =>
      hold({ axes: [...Array(axis).fill(0), value] })
        .join(' ')
        .replaceAll('JOY-', '');
    expect([hat(0), hat(9 / 7), hat(23 / 7)]).toEqual(['', '', '']);
    expect(Array.from({ length: 8 }, (_, step) => hat(-1 + (2 * step) / 7))).toEqual([
      'UP',
      'UP RIGHT',
      'RIGHT',
      'DOWN RIGHT',
      'DOWN',
      'DOWN LEFT',
      'LEFT',
      'UP LEFT',
    ]);
  });

  it('may report a cross as the last two axes, unless those are triggers or a standard pad’s right stick', () => {
    const hold = plugged();
    expect(hold({ axes: [0, 0, 0, -1, 1] })).toEqual(['JOY-DOWN', 'JOY-LEFT']);
    expect(hold({ mapping: 'standard', axes: [0, 0, 1, 1] })).toEqual([]);
    for (const trigger of [0.3, -1]) expect(hold({ id: 'other', axes: [0, 0, 0, 0, trigger, 0] })).toEqual([]);
  });

  it('type a "1" on a French CPC too', () => {
    expect(plugged()({ buttons: buttons(3) })).toEqual(['1']);
    expect(plugged(new KeyMap(), 'fr')({ buttons: buttons(3) })).toEqual(['SHIFT', '1']);
  });

  it('press what they have been given', () => {
    const keyMap = new KeyMap().with(
      { source: 'JOY-UP', key: 'Q' },
      { source: 'pad 2 button 5', key: 'COPY' },
      { source: 'pad 1 button 1', key: 'M' },
    );
    expect(plugged(keyMap)({ buttons: buttons(0, 12) }, { buttons: buttons(4, 12) })).toEqual(['COPY', 'M', '6', 'Q']);
  });
});

it('keeps SHIFT down for the copy cursor', () => {
  const [queue, matrix] = [new KeyQueue(), new Keyboard()];
  for (const key of ['Shift', 'ArrowUp']) queue.press(key, translate({ key }));
  queue.frame(matrix);
  expect([KEY.SHIFT, KEY.UP].map((key) => matrix.isPressed(key))).toEqual([true, true]);
});

it('pastes braces as text, and plain forms of what the CPC lacks', () => {
  expect(scriptToPaste('PRINT “cœur\t{ESC}”… 😀\r\n', 'en')).toBe('PRINT "coeur {{ESC}"... \n');
});

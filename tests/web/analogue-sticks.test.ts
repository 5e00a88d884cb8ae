import { expect, test } from 'vitest';
import { Cpc } from '../../src/api/index.ts';
import { ANALOGUE_INPUTS } from '../../src/chips/asic/asic.ts';
import { readAnalogueSticks } from '../../src/web/input/gamepads.ts';
import { bareCpc } from '../support/hardware.ts';

test("pads are a Plus's analogue joysticks, and one that is missing reads as unplugged", () => {
  const { asic, memory } = bareCpc(undefined, { plus: 'gx4000' });
  readAnalogueSticks([{ axes: [-1, 0], buttons: [] }], asic);
  expect([...memory.registerPage.subarray(ANALOGUE_INPUTS, ANALOGUE_INPUTS + 4)]).toEqual([0, 32, 63, 63]);
});

test('a program reads what the API sets', async () => {
  const cpc = new Cpc({ model: '6128plus' });
  await cpc.open(`10 FOR i=1 TO 17:READ a:OUT &BC00,a:NEXT
20 OUT &7F00,&B8:a=PEEK(&6809):OUT &7F00,&A0:PRINT a
30 DATA 255,0,255,119,179,81,168,212,98,57,156,70,43,21,138,205,238`);
  cpc.setAnalogueAxis(1, 17);
  cpc.run(3);
  expect(cpc.screenText()).toContain(' 17');
  expect(() => new Cpc().setAnalogueAxis(0, 0)).toThrow('Only a Plus');
});

import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { Cpc, createDisc } from '../../src/api/index.ts';
import { machineFor, machineOfName } from '../../src/emulator/machine-choice.ts';
import { identify } from '../../src/emulator/media.ts';

test.each([
  ['Game (Version Basic 1.0).cdt', { model: '464' }],
  ['game_cpc464.dsk', { model: '464' }],
  ['Demo (F) (128K) (1991) [CRTC 1].dsk', { model: '6128', language: 'fr', crtc: 1 }],
  ['Juego (1987)(Opera)(es)[a].cdt', { language: 'es' }],
  ['Game (UK,F,S) (464 & 6128) (CRTC 0,1).dsk', {}],
  ['Game (1464)(Foo)[f][s] (not CRTC 2).dsk', {}],
  ['Demo (6128+) (512K).dsk', { plus: '6128plus', ram: 576 }],
  ['Demo [CPC CPC+] (CPM Plus).dsk', {}],
  ['cpc464/game.dsk', {}],
])('%s asks for %j', (name, machine) => expect(machineOfName(name)).toEqual(machine));

test("an archive's name counts too, and the user's choice comes first", () => {
  const media = identify('Jeu (F) (464).zip', zipSync({ 'jeu (664).dsk': createDisc() }));
  expect([machineFor(media), machineFor(media, { model: '6128' })]).toEqual([
    { model: '664', language: 'fr' },
    { language: 'fr' },
  ]);
});

test('a choice lasts for one file', async () => {
  const cpc = new Cpc();
  const banner = async (name) => {
    await cpc.open('10 END', { name });
    return cpc.screenText().join();
  };
  expect(await banner('a (464).bas')).toContain('BASIC 1.0');
  expect(await banner('a.bas')).toContain('BASIC 1.1');
});

// What the page does with each kind of file, and on which machine.
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { writeTapeWav } from '../../src/formats/audio/wav-of-tape.ts';
import { parseCdt } from '../../src/formats/cdt/index.ts';
import { downloadLibrary } from '../../src/web/services.ts';
import { deleteItem } from '../../src/web/session/deleting.ts';
import { putFiles } from '../../src/web/session/disc-edits.ts';
import { hasUserRoms } from '../../src/web/session/user-roms.ts';
import { printing, romOf, tapeOf } from '../browser/samples.ts';
import { GAME, openTab, PAGE, Profile, TWO_DISCS } from './tab.ts';

/** Enough of one of Amstrad's ROMs to be known for it. */
function romLike(role) {
  const rom = new Uint8Array(0x4000);
  if (role === 'os') rom.set([0x01, 0x89, 0x7f, 0xed, 0x49, 0xc3, 145]);
  else rom.set([role === 'basic' ? 0x80 : 1, 1, 2, 0, 0x40, 0xc0]);
  if (role === 'disc') rom.set(strToU8('DISC.I'), 0x40);
  return rom;
}

describe('the user’s ROMs', () => {
  it('can be deleted without a reset', async () => {
    const tab = await openTab();
    await tab.drops({ 'tools.rom': romOf('TOOLS'), 'amsdos.rom': romLike('disc') });
    await tab.types('10 REM MINE\n');
    for (const item of tab.library.ofKind('rom')) deleteItem(tab.session, item);
    await tab.types('CLS:LIST\n');
    expect(tab.screen).toContain('10 REM MINE');
    tab.session.powerOn();
    expect(tab.screen).not.toContain('TOOLS');
  });

  it.each([
    ['disc', 'the system and BASIC ROMs of a 6128'],
    ['os', 'the BASIC ROM of a 6128'],
    ['basic', 'the system ROM of a 6128'],
  ])('say what is missing beside a lone %s ROM, and reset nothing', async (role, missing) => {
    const tab = await openTab();
    await tab.types('10 REM MINE\n');
    await tab.drops({ 'one.rom': romLike(role) });
    expect([tab.said.at(-1), tab.screen]).toEqual([
      expect.stringContaining(missing),
      expect.stringContaining('10 REM MINE'),
    ]);
  });

  it('are not said to be in use after an import, but are offered', async () => {
    const elsewhere = await openTab();
    await elsewhere.drops({ 'tools.rom': romOf('TOOLS') });
    await downloadLibrary(elsewhere);
    const tab = await openTab();
    await tab.drops({ 'backup.zip': elsewhere.downloads[0].bytes });
    expect(hasUserRoms(tab.session.build.value)).toBe(false);
    await tab.presses('Use my ROMs');
    expect([hasUserRoms(tab.session.build.value), tab.screen]).toEqual([true, expect.stringContaining('TOOLS')]);
  });
});

describe('a program’s machine', () => {
  it('is changed in one step, remembered for that disc alone, and can be forgotten', async () => {
    const first = await openTab();
    await first.drops(GAME);
    await first.session.chooseProgramMachine({ crtc: 1 });
    await first.waits();
    expect([first.session.build.value.crtc, first.screen]).toEqual([1, expect.stringContaining('PLAYING')]);
    await first.drops(TWO_DISCS);
    expect(first.session.build.value.crtc).toBe(0);

    const tab = await first.reload();
    await tab.drops(GAME);
    expect([tab.session.build.value.crtc, tab.settings.crtc.value]).toEqual([1, 0]);
    await tab.presses('Use my usual one');
    await tab.starts('disc', 'Game');
    expect(tab.session.build.value.crtc).toBe(0);
  });

  it('is chosen by the name of the file or of its archive, even after a new name, and the page says so', async () => {
    const first = await openTab();
    await first.drops({ 'Demo (464) [CRTC 1].zip': zipSync({ 'demo.dsk': GAME['Game.dsk'] }) });
    expect(first.said).toEqual(['The file’s name chose the machine for “demo”: CPC 464, CRTC 1.']);
    (await first.disc('demo')).rename('Show');
    await first.profile.settle();
    const tab = await first.reload();
    await tab.starts('disc', 'Show');
    expect(tab.session.build.value).toMatchObject({ model: '464', crtc: 1 });
    await tab.presses('Use my usual one');
    await tab.starts('disc', 'Show');
    expect([tab.session.build.value.model, tab.said]).toEqual(['6128', []]);
  });

  it('is the one in the settings, whatever the name says, once the visitor has set it', async () => {
    const tab = await openTab();
    tab.session.changeMachine(tab.settings.model, '664');
    await tab.drops({ 'Game (128K).dsk': GAME['Game.dsk'] });
    expect([tab.session.build.value.model, tab.said]).toEqual([
      '664',
      [expect.stringContaining('asks for another: CPC 6128')],
    ]);
    await tab.presses('Use that one');
    expect([tab.session.build.value.model, tab.settings.model.value]).toEqual(['6128', '664']);
  });
});

describe('a program that looks for a Plus', () => {
  const UNLOCKING =
    '10 FOR i=0 TO 16:READ b:OUT &BC00,b:NEXT:PRINT "DO";"NE"\n20 DATA 255,0,255,119,179,81,168,212,98,57,156,70,43,21,138,205,238\n';

  it('is offered one, which is then remembered for it', async () => {
    const tab = await openTab();
    await tab.drops({ 'rasters.bas': UNLOCKING });
    await tab.presses('Start it on a 6128 Plus');
    await tab.waits();
    expect([tab.session.build.value.plus, tab.screen, tab.said.join()]).toEqual([
      '6128plus',
      expect.stringContaining('DONE'),
      expect.not.stringContaining('looking'),
    ]);
    const later = await tab.reload();
    expect(later.session.build.value.plus).toBe(null);
    await later.starts('listing', 'rasters');
    expect(later.session.build.value.plus).toBe('6128plus');
  });

  it('is carried over to it if it was typed by hand', async () => {
    const tab = await openTab();
    await tab.types(`${UNLOCKING}RUN\n`);
    await tab.presses('Start it on a 6128 Plus');
    await tab.waits();
    expect([tab.session.build.value.plus, tab.screen, tab.settings.model.value]).toEqual([
      '6128plus',
      expect.stringContaining('DONE'),
      '6128',
    ]);
  });
});

it('an old model that is chosen for a program takes the place of a usual Plus, and a link may ask for any machine', async () => {
  const tab = await openTab();
  tab.session.changeMachine(tab.settings.model, '6128plus');
  await tab.drops(GAME);
  await tab.session.chooseProgramMachine({ model: '464', ram: 576 });
  expect(tab.session.build.value).toMatchObject({ model: '464', plus: null, ram: 576 });
  expect((await tab.profile.open('?model=664&ram=320&crtc=2')).session.build.value).toMatchObject({
    model: '664',
    plus: null,
    ram: 320,
    crtc: 2,
  });
});

it('a Plus’s cartridge starts, is kept, and can be tried on a GX4000, until a reset takes it out', async () => {
  // LD A,42: LD (&8000),A: HALT
  const code = [0x3e, 42, 0x32, 0x00, 0x80, 0x76];
  const cpr = Uint8Array.of(...strToU8('RIFF'), 18, 0, 0, 0, ...strToU8('AMS!cb00'), code.length, 0, 0, 0, ...code);
  const standing = ({ session }) => [session.build.value.plus, session.emulator.cpc.memory.ram[0x8000]];
  const first = await openTab();
  await first.drops({ 'Race.cpr': cpr }, 10);
  expect(standing(first)).toEqual(['6128plus', 42]);
  await first.session.chooseProgramMachine({ model: 'gx4000' });
  await first.waits(10);
  expect(standing(first)).toEqual(['gx4000', 42]);

  const tab = await first.reload();
  await tab.starts('plusCartridge', 'Race', 10);
  expect([standing(tab), tab.session.title.value]).toEqual([['gx4000', 42], 'Race']);
  tab.session.powerOn();
  expect([tab.session.build.value.plus, tab.drives[0], tab.screen]).toEqual([
    null,
    'My disc',
    expect.stringContaining('Ready'),
  ]);
});

it('a name chooses a Plus, and more memory', async () => {
  const tab = await openTab();
  await tab.drops({ 'Demo (CPC+) (512K).dsk': GAME['Game.dsk'] });
  expect([tab.screen, tab.said]).toEqual([
    expect.stringContaining('PLAYING'),
    [expect.stringContaining('6128 Plus, 576')],
  ]);
  expect(tab.session.build.value).toMatchObject({ plus: '6128plus', ram: 576 });
});

describe('other forms of file', () => {
  const LIST = 'Saga 2.dsk\r\nsaga 1.DSK\r\n';

  it('a list gives the order of the discs that are dropped with it', async () => {
    const tab = await openTab();
    await tab.drops({ ...TWO_DISCS, 'Saga.m3u': LIST });
    expect([tab.drives.map((name) => name?.toLowerCase()), tab.library.ofKind('disc').length]).toEqual([
      ['saga 2', 'saga 1', undefined],
      2,
    ]);
  });

  it('a link to a list fetches the discs beside it', async () => {
    const profile = new Profile();
    profile.site.set(`${PAGE}sets/Saga.m3u`, 'Saga 2.dsk\nSaga 1.dsk\n');
    for (const [name, bytes] of Object.entries(TWO_DISCS))
      profile.site.set(`${PAGE}sets/${encodeURIComponent(name)}`, bytes);
    const tab = await profile.open('?file=sets/Saga.m3u');
    expect([tab.drives, tab.screen]).toEqual([['Saga 2', 'Saga 1', undefined], expect.stringContaining('SECOND')]);
  });

  it('a recording is kept as a tape, and loads', async () => {
    const tab = await openTab();
    await tab.drops({ 'Side.wav': writeTapeWav(parseCdt(tapeOf('HEARD'))) });
    expect([tab.screen, tab.said, tab.item('tape', 'Side').size < 10_000]).toEqual([
      expect.stringContaining('HEARD'),
      [],
      true,
    ]);
  });
});

it('dropped source goes to the workbench with the files that came with it, and resets nothing', async () => {
  const tab = await openTab();
  await tab.types('10 REM MINE\n');
  await tab.drops({ 'main.asm': ' org &8000\r\n incbin "font.raw"\r\n', 'font.raw': Uint8Array.of(0, 1, 2) });
  const { id, name } = tab.navigation.listingToEdit.value;
  expect([name.value, tab.library.childrenOf(id, 'attachment')[0].name, tab.said]).toEqual(['main', 'font.raw', []]);
  expect(tab.screen).toContain('10 REM MINE');
});

describe('what the reader sets aside', () => {
  const TEXT = `${printing('WORD')}20 PRINT "5 €"\n`;

  it('is said when a listing is dropped, or put on a disc, in the page’s language', async () => {
    const tab = await openTab();
    await tab.drops({ 'price.bas': TEXT });
    expect(tab.said).toEqual([expect.stringMatching(/^price.bas: Row 2: .*€/)]);
    tab.notices.shown.value = [];
    await tab.settings.speak('es');
    putFiles(tab.session, tab.session.drives.units[0].file.value, [{ name: 'price.bas', bytes: strToU8(TEXT) }]);
    expect(tab.said.at(-1)).toMatch(/^price.bas: Fila 2: .*€/);
  });
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Rewind } from '../../src/emulator/rewind.ts';
import { parseSections, parseStateFile, writeSections } from '../../src/emulator/state-file.ts';
import { blankDisc, listFiles } from '../../src/formats/amsdos/index.ts';
import { listingOfText, programOf } from '../../src/listing/read.ts';
import { boot, restoredFrom, typeAndRun } from '../support/machine.ts';

/** Each spends most of its time in the state that it is named for, and ends by printing "done". */
const SCENES = {
  INPUT: ['10 INPUT "Name";a$,n:LINE INPUT b$:PRINT a$;n*2;b$;"done"', 'abc{LEFT}x\nabc,21\n{SHIFT+UP}{COPY}{COPY}z\n'],
  'a disc load': [
    '10 MEMORY &3FFF:SAVE"s",B,&C000,5000:LOAD"s",&4000:OPENOUT"t":PRINT#9,"do";"ne":CLOSEOUT:OPENIN"t":WHILE NOT EOF:INPUT#9,a$:WEND:PRINT a$',
    '',
  ],
  'a tape save': ['10 |TAPE:SPEED WRITE 1:SAVE"!s",B,&C000,100:PRINT"done"', ''],
  'a CALL': [
    '10 FOR i=0 TO 13:READ b:POKE &9000+i,b:NEXT:CALL &9000,2:PRINT"done":DATA 6,60,205,25,189,118,62,42,205,90,187,16,245,201',
    '',
  ],
  events: [
    '10 EVERY 3 GOSUB 30:ON SQ(1) GOSUB 40:ENV 1,5,-1,1:WHILE n<25:a$=STR$(RND)+LEFT$(a$,99):WEND:PRINT"done":END\n30 n=n+1:PRINT n;:FOR k=1 TO 20:NEXT:RETURN\n40 SOUND 1,100+n,9,15,1:ON SQ(1) GOSUB 40:RETURN',
    '',
  ],
  'an expression that prints': ['10 FOR i=1 TO 12:a$=STR$(i+1/0)+INKEY$+STR$(1E38*i*9):PRINT a$:NEXT:PRINT"done"', ''],
  drawing: ['10 FOR i=0 TO 9:MOVE i*9,0:DRAW 600,399,i:NEXT:CLG 2:WINDOW 2,30,2,9:PRINT STRING$(255,65);"done"', ''],
};

function start(model, turbo, [listing, keys]) {
  const emulator = boot({ model, turbo });
  emulator.cpc.drives[0].insert(blankDisc());
  emulator.loadProgram(programOf(listingOfText(listing), emulator.cpc.model.basicVersion));
  emulator.type(`RUN\n${keys}`);
  return emulator;
}

function runFrames(emulator, count) {
  for (let frame = 0; frame < count; frame++) emulator.runFrame();
  return emulator;
}

describe.each(Object.entries(SCENES))('saved in the middle of %s', (_, scene) => {
  test.each([
    ['6128', false],
    ['464', false],
    ['6128', true],
  ])('a %s (turbo: %s) runs on to the same bytes', (model, turbo) => {
    const straight = start(model, turbo, scene);
    const states = [];
    do {
      states.push(straight.capture());
      straight.runFrame();
    } while (!straight.ready && states.length < 2000);
    expect(straight.screenText().join('')).toContain('done');
    const wanted = straight.saveState();

    fc.assert(
      fc.property(fc.nat(states.length - 1), (frame) => {
        straight.restore(states[frame]);
        const resumed = runFrames(restoredFrom(straight.saveState()), states.length - frame);
        const got = resumed.saveState();
        expect(Buffer.compare(got, wanted)).toBe(0);
      }),
      { seed: 464, numRuns: Number(process.env.RUNS ?? 4), endOnFailure: true },
    );
  });
});

test('a state brings back its discs', () => {
  const emulator = boot();
  emulator.cpc.drives[0].insert(blankDisc());
  typeAndRun(emulator, '10 REM\nSAVE"level"\n', 5);
  const restored = restoredFrom(emulator.saveState());
  expect(listFiles(restored.cpc.drives[0].disc).map(({ name }) => name)).toEqual(['LEVEL.BAS']);
  expect(typeAndRun(restored, 'CAT\n', 3)).toContain('LEVEL');
});

test('a stored state in sections, of a Plus with more RAM, goes on from its INPUT', () => {
  const emulator = restoredFrom(readFileSync(new URL('../fixtures/states/input-6128plus-v2.state', import.meta.url)));
  expect([emulator.cpc.plus, emulator.cpc.memory.ram.length >> 10]).toEqual(['6128plus', 192]);
  expect(typeAndRun(emulator, '1\n')).toContain(' 42');
});

test('a stored state with a mouse and a Digiblaster goes on with its steps and its click', () => {
  const emulator = restoredFrom(readFileSync(new URL('../fixtures/states/mouse.state', import.meta.url)));
  expect(emulator.cpc.expansions.digiblaster.level).toBe(9);
  expect(typeAndRun(emulator, '')).toContain('moved 123');
});

test('a damaged state, or one from a later version, is refused', () => {
  const file = boot().saveState();
  expect(() => parseStateFile(file.subarray(0, 500))).toThrow('damaged or cut short');
  expect(() => parseStateFile(file.with(900, file[900] ^ 1))).toThrow('damaged or cut short');
  expect(() => parseStateFile(file.with(15, 3))).toThrow('later version');
});

test('a section that is newer, unknown, missing or out of range is refused, with its name if it is damaged', () => {
  const sections = parseSections(boot().saveState());
  const opening = (changes) => () => parseStateFile(writeSections({ ...sections, ...changes }));
  const { cpu } = sections;
  expect(opening({ cpu: { ...cpu, version: cpu.version + 1 } })).toThrow('later version');
  expect(opening({ teleporter: { version: 1, data: {} } })).toThrow('later version');
  expect(opening({ cpu: undefined })).toThrow('cpu is not valid');
  expect(opening({ cpu: { ...cpu, version: 0 } })).toThrow('cpu is not valid');
  expect(opening({ cpu: { ...cpu, data: { ...cpu.data, pc: 0x10000 } } })).toThrow('cpu.pc is not valid');
  for (const name of Object.keys(sections)) {
    expect(opening({ [name]: { version: 1, data: 7 } })).toThrow(`damaged: ${name}`);
  }
});

test('rewind goes back a minute, and then plays the same again', () => {
  const emulator = boot();
  const rewind = new Rewind(emulator);
  typeAndRun(emulator, '10 CLS:WHILE 1:LOCATE 1,1:PRINT INT(TIME/300):WEND\nRUN\n', 0);
  emulator.onFrame.add(() => rewind.record());
  emulator.run(70);
  emulator.onFrame.clear();
  const [end, screen] = [emulator.cpc.now, emulator.screenText()];
  while (rewind.stepBack());
  expect(end - emulator.cpc.now).toBeGreaterThan(60e6);
  emulator.run((end - emulator.cpc.now) / 1e6);
  expect([emulator.cpc.now, emulator.screenText()]).toEqual([end, screen]);
});

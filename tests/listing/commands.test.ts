import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Emulator } from '../../src/emulator/emulator.ts';
import { identify } from '../../src/emulator/media.ts';
import { open } from '../../src/emulator/open.ts';
import { parseHeader } from '../../src/formats/amsdos/index.ts';
import { discImageOf, tapeImageOf } from '../../src/listing/export.ts';
import { runCli, scratchFolder } from '../support/cli.ts';
import { amstradRoms } from '../support/machine.ts';
import { programIn, SAMPLE } from './sample.ts';

const folder = scratchFolder();
const input = join(folder, 'in.bas');

function patatrac(text, command, ...rest) {
  writeFileSync(input, text);
  return runCli(folder, command, 'in.bas', ...rest);
}

it('checks, with status 1 for an error only', () => {
  expect(patatrac(SAMPLE, 'check')).toEqual({ stdout: '', stderr: '', status: 0 });
  expect(patatrac('Title\r\n\r\n10 CLS:LOCTE 1,1\r\n', 'check')).toMatchObject({
    stdout: 'in.bas:3:8: error: LOCTE is not a BASIC word. Did you mean LOCATE?\n',
    status: 1,
  });
  expect(patatrac('10 MODE O', 'check')).toMatchObject({
    stdout: 'in.bas:1:9: warning: O is read but never set. Did you mean 0?\n',
    status: 0,
  });
  expect(patatrac('10 FILL 1', 'check', '--model', '464').status).toBe(1);
  expect(patatrac('Dear Sir', 'check').stderr).toMatch(/in\.bas: The file has no numbered lines/);
});

it('repairs, and flags what it cannot decide', () => {
  expect(patatrac('10 OUT &BCOO,1:PRINT "\x18"\n20 a=(1', 'repair')).toEqual({
    stdout: '10 OUT &BC00,1:PRINT "\x18"\n20 a=(1\n',
    stderr:
      'in.bas:1:11: "&BCOO" became "&BC00"\n' +
      'in.bas (repaired):2:7: error: Expected a closing bracket after 1. Did you mean 1)?\n',
    status: 0,
  });
});

it('tokenises and lists', () => {
  const out = join(folder, 'lunar.bas');
  expect(patatrac('10 PRINT "fête"', 'tokenise', out).stderr).toMatch(/^in\.bas:1:12: warning: A CPC has no ê/);
  patatrac(SAMPLE, 'tokenise', out);
  expect(parseHeader(readFileSync(out))).toMatchObject({
    name: 'LUNAR.BAS',
    type: 0,
    loadAddress: 0x170,
    length: programIn(SAMPLE).length,
  });
  expect(patatrac(readFileSync(out), 'detokenise').stdout).toBe(SAMPLE);
});

it('says what it left out, and asks what it cannot tell', () => {
  expect(patatrac('Title\n10 END\n', 'detokenise')).toEqual({
    stdout: '10 END\n',
    stderr: 'in.bas:1:1: note: This row is not BASIC, and is left out: Title\n',
    status: 0,
  });
  expect(patatrac('10 FOR I=1 TO 9:LOCATE l,I:NEXT\n', 'repair').stderr).toBe(
    'in.bas (repaired):1:24: question: Is this 1 or I?\n',
  );
});

it('builds a disc from two parts, and does not write it over another kind of file', () => {
  writeFileSync(input, '10 POKE &9000,7\n20 SAVE"code",B,&9000,1\n10 MEMORY &8FFF\n20 LOAD"code"\n');
  expect(runCli(folder, 'build', 'game.dsk', 'in.bas').stdout).toMatch(/CODE\.BIN +generated.*RUN"IN\n$/s);
  writeFileSync(join(folder, 'notes.txt'), 'mine');
  expect(runCli(folder, 'build', 'notes.txt', 'in.bas').status).toBe(1);
  expect(readFileSync(join(folder, 'notes.txt'), 'utf8')).toBe('mine');
});

it('does not tokenise a listing over itself', () => {
  expect(patatrac(SAMPLE, 'tokenise', input).stderr).toContain('inputs are never changed');
  expect(readFileSync(input, 'utf8')).toBe(SAMPLE);
});

const amstrad = amstradRoms();

describe.each([['our firmware', undefined], ...(amstrad ? [["Amstrad's ROMs", amstrad]] : [])])(
  'exports, on %s',
  (_, roms) => {
    it.each([
      ['disc', discImageOf],
      ['tape', tapeImageOf],
    ])('a %s runs', async (_, make) => {
      const emulator = new Emulator({ roms });
      await open(emulator, identify('out', make(programIn('10 PRINT "Sum";6*7'), 'Chassé croisé.bas')));
      emulator.run(30);
      expect(emulator.screenText()).toContain('Sum 42');
    });
  },
);

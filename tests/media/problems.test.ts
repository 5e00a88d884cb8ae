import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { translate } from '../../src/common/messages.ts';
import { BadFileError, namingFile } from '../../src/formats/bad-file.ts';
import { badFile, FILE_PROBLEMS } from '../../src/formats/problems.ts';
import { FILE_PROBLEMS_IN_SPANISH } from '../../src/web/messages/es/problems/files.ts';
import { FILE_PROBLEMS_IN_FRENCH } from '../../src/web/messages/fr/problems/files.ts';

test('an error keeps its code and values while files are named in front of it', () => {
  const read = () => {
    throw badFile('dsk.tooManySides', { sides: 3 });
  };
  expect(() => namingFile('a.zip', () => namingFile('b.dsk', read))).toThrow(
    expect.objectContaining({
      message: 'a.zip: b.dsk: This disc image claims to have 3 sides.',
      code: 'dsk.tooManySides',
      values: { sides: 3 },
      files: ['a.zip', 'b.dsk'],
    }),
  );
});

test('no file is refused by a bare sentence, except on the command line and in the API, which speak only English', () => {
  const source = new URL('../../src/', import.meta.url);
  const paths = readdirSync(source, { recursive: true }).filter((path) => /^(?!cli|api).*\.tsx?$/.test(path));
  const isBare = (path) => /new (?:BadFile|KeyScript|Coded)Error\(\s*['"`]/.test(readFileSync(new URL(path, source)));
  expect(paths.length).toBeGreaterThan(100);
  expect(paths.filter(isBare)).toEqual([]);
});

test('an error made from a sentence has no translation', () => {
  expect(translate(new BadFileError('Mine.'), FILE_PROBLEMS_IN_FRENCH)).toBeUndefined();
});

test.each([FILE_PROBLEMS_IN_FRENCH, FILE_PROBLEMS_IN_SPANISH])('a translation shows every value', (wording) => {
  const values = new Proxy({}, { get: (_, name) => `<${String(name)}>` });
  const shown = (table, code) => new Set(translate({ code, values }, table).match(/<\w+>/g));
  for (const code of Object.keys(FILE_PROBLEMS)) expect(shown(wording, code), code).toEqual(shown(FILE_PROBLEMS, code));
});

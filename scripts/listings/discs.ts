import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  CONTENT_BITS,
  contentOf,
  FILE_TYPE,
  listFiles,
  parseHeader,
  readFile,
} from '../../src/formats/amsdos/index.ts';
import { attempt } from '../../src/formats/archives/unpack.ts';
import { BadFileError } from '../../src/formats/bad-file.ts';
import { textOfBytes } from '../../src/formats/byte-text.ts';
import { parseDsk } from '../../src/formats/dsk/index.ts';

export interface BasicFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

function filesOn(path: string): BasicFile[] {
  const files = attempt(() => {
    const disc = parseDsk(readFileSync(path));
    return listFiles(disc).flatMap(({ name, user }) => {
      const bytes = attempt(() => readFile(disc, name, user));
      return bytes instanceof BadFileError ? [] : [{ name: `${basename(path)}/${JSON.stringify(name)}`, bytes }];
    });
  });
  return files instanceof BadFileError ? [] : files;
}

/** Each distinct file, on the discs under a folder, that has a BASIC header or is text that opens with a numbered line. */
export function basicFilesUnder(folder: string): BasicFile[] {
  const found = new Map<string, BasicFile>();
  const discs = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.dsk$/i.test(name));
  for (const file of discs.sort().flatMap((name) => filesOn(join(folder, name)))) {
    const header = parseHeader(file.bytes);
    const content = textOfBytes(header ? contentOf(file.bytes, header) : file.bytes);
    if (header ? (header.type & CONTENT_BITS) === FILE_TYPE.basic : /^\s*\d+ [ -~]{3}/.test(content))
      found.set(content, file);
  }
  return [...found.values()];
}

// Z80 source is not started: it goes to the workbench, with the files that it may include.
import { decodeText } from '../../listing/decode.ts';
import { type NamedBytes, stemOf } from '../files.ts';
import { SOURCE } from '../library/source-file.ts';
import { keep } from './copies.ts';
import type { Session } from './session.ts';

/** A Spectrum's snapshot is also called .z80, and is not text. */
export function isSource({ name, bytes }: NamedBytes): boolean {
  return /\.(?:asm|z80|s)$/i.test(name) && !decodeText(bytes).includes('\0');
}

export async function openSources(
  { parts: { library, navigation } }: Session,
  sources: readonly NamedBytes[],
  attachments: readonly NamedBytes[],
): Promise<void> {
  const items = sources.map(({ name, bytes }) =>
    keep(library, 'source', stemOf(name), SOURCE.write(decodeText(bytes))),
  );
  const parent = items[0].id;
  for (const { name, bytes } of attachments) {
    for (const old of library.childrenOf(parent, 'attachment')) if (old.name === name) library.remove(old.id);
    library.add({ kind: 'attachment', name, parent }, bytes);
  }
  navigation.editListing(await library.open(SOURCE, parent));
}

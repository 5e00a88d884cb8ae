import { batch } from '@preact/signals';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { type ArchiveEntry, Budget } from '../../formats/archives/entry.ts';
import { isZip, readZip } from '../../formats/archives/zip.ts';
import { BadFileError } from '../../formats/bad-file.ts';
import { PageError, pageError } from '../errors.ts';
import { type Entry, fileNameOf, fingerprintOf, ITEM_KINDS, type Item, newId } from './item.ts';
import type { Library } from './library.ts';

const MANIFEST = 'patatrac-library.json';
/** Version 2 added the bin, and kinds that the first release would refuse. */
const VERSION = 2;
const LIMITS = { files: 100_000, megabytes: 1024 };

type Listed = Item & { readonly path: string };

/** The library as a ZIP, described in docs/contributing/stored-formats.md. What cannot be read is left out. */
export async function exportLibrary(library: Library): Promise<{ zip: Uint8Array; missing: Item[] }> {
  const files: Record<string, Uint8Array> = {};
  const paths = new Set<string>();
  const items: Listed[] = [];
  const missing: Item[] = [];
  for (const listed of [...library.items.peek(), ...library.bin.peek()]) {
    const entry = await library.read(listed.id).catch(() => undefined);
    if (!entry) {
      missing.push(listed);
      continue;
    }
    const { item, bytes } = entry;
    const folder = item.deleted === undefined ? item.kind : 'bin';
    const name = fileNameOf({ ...item, name: item.name || (library.record(item.parent ?? '')?.name ?? item.kind) });
    const path = paths.has(`${folder}/${name}`.toLowerCase()) ? `${folder}/${item.id} ${name}` : `${folder}/${name}`;
    paths.add(path.toLowerCase());
    files[path] = bytes;
    items.push({ ...item, path });
  }
  const manifest = strToU8(JSON.stringify({ version: VERSION, items }, null, 2));
  return { zip: zipSync({ [MANIFEST]: manifest, ...files }), missing };
}

function entriesOf(zip: Uint8Array): Map<string, ArchiveEntry> {
  return new Map(readZip(zip, new Budget(LIMITS)).map((entry) => [entry.path, entry]));
}

export function isBackup(bytes: Uint8Array): boolean {
  try {
    return isZip(bytes) && entriesOf(bytes).has(MANIFEST);
  } catch {
    return false;
  }
}

function entryOf(
  { path, id, kind, name, parent, details, modified, origin, deleted }: Listed,
  files: ReadonlyMap<string, ArchiveEntry>,
): Entry {
  const bytes = files.get(path)?.read();
  const isSound =
    bytes !== undefined &&
    ITEM_KINDS.includes(kind) &&
    [modified, deleted ?? 0].every(Number.isFinite) &&
    [id, name, origin, parent ?? ''].every((field) => typeof field === 'string') &&
    /^[\w-]+$/.test(id);
  if (!isSound) throw pageError('backupDamaged');
  const [size, fingerprint] = [bytes.length, fingerprintOf(bytes)];
  return { item: { id, kind, name, parent, details, modified, origin, deleted, size, fingerprint }, bytes };
}

function readBackup(zip: Uint8Array): Entry[] {
  try {
    const files = entriesOf(zip);
    const manifest: { version: number; items: Listed[] } = JSON.parse(
      strFromU8(files.get(MANIFEST)?.read() ?? new Uint8Array(0)),
    );
    if (manifest.version > VERSION) throw pageError('backupTooNew');
    return manifest.items.map((listed) => entryOf(listed, files));
  } catch (error) {
    throw error instanceof PageError || error instanceof BadFileError ? error : pageError('backupDamaged');
  }
}

/** Each item comes after the one that it belongs to. */
function parentsFirst(entries: readonly Entry[]): Entry[] {
  const ids = new Set(entries.map(({ item }) => item.id));
  const ordered = entries.filter(({ item }) => !ids.has(item.parent ?? ''));
  for (const parent of ordered) ordered.push(...entries.filter(({ item }) => item.parent === parent.item.id));
  return ordered;
}

/** Adds what the library lacks, and replaces nothing. Gives the number of files added, not counting what goes with them. */
export async function importLibrary(library: Library, zip: Uint8Array): Promise<number> {
  const entries = readBackup(zip);
  if (new Set(entries.map(({ item }) => item.id)).size < entries.length) throw pageError('backupDamaged');
  const keyOf = ({ kind, name, fingerprint, parent }: Item): string =>
    JSON.stringify([kind, name, fingerprint, parent]);
  const here = [...library.bin.peek(), ...library.items.peek()];
  const twins = new Map(here.map((item) => [keyOf(item), item]));
  const taken = new Set(here.map(({ id }) => id));
  const idsHere = new Map<string | undefined, string>();
  let added = 0;
  batch(() => {
    for (const { item, bytes } of parentsFirst(entries)) {
      const parent = idsHere.get(item.parent) ?? item.parent;
      const twin = twins.get(keyOf({ ...item, parent }));
      const id = twin?.id ?? (taken.has(item.id) ? newId() : item.id);
      const comesOutOfBin = twin?.deleted !== undefined && item.deleted === undefined;
      idsHere.set(item.id, id);
      if (comesOutOfBin) library.restore(id);
      else if (twin) continue;
      else library.put({ item: { ...item, id, parent }, bytes });
      if (!parent && item.deleted === undefined) added++;
    }
  });
  await library.flush();
  return added;
}

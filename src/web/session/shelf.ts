// The bundled programs.
import { CATALOGUE } from '../../cartridges/catalogue.ts';
import { PROGRAMS, type Program } from '../../emulator/programs.ts';
import { SHELF } from '../../emulator/shelf.ts';
import { pageError } from '../errors.ts';
import { fingerprintOf, idOf } from '../library/item.ts';
import type { Library } from '../library/library.ts';
import { LISTING, type ListingFile } from '../library/listing-file.ts';
import { DISC } from '../library/volumes.ts';
import { linkedCopy, ownCopy } from './copies.ts';
import type { Session } from './session.ts';
import { type Startable, start } from './start.ts';
import { announceOwnCopy } from './undo.ts';

const DISCS = import.meta.glob<Uint8Array>('./*.dsk', { base: '../../../disks', query: '?packed', import: 'default' });
const LISTINGS = import.meta.glob<string>('./*.bas', { base: '../../../listings', query: '?raw', import: 'default' });

export function discImageOf({ name }: Program): Promise<Uint8Array> {
  return DISCS[`./${name}.dsk`]();
}

/** The visitor's copy of the program's listing, which enters the library if it is edited. */
export async function listingOfProgram(library: Library, { name, title }: Program): Promise<ListingFile> {
  const bytes = LISTING.write((await LISTINGS[`./${name}.bas`]()).replaceAll('\r\n', '\n'));
  return library.openOrDraft(LISTING, { id: idOf('shelf', name, fingerprintOf(bytes)), name: title }, bytes);
}

/** `isOwn` takes the visitor's copy of a disc, with their scores on it, in place of the one that links share. */
export async function startableOf({ parts }: Session, name: string, isOwn: boolean): Promise<Startable> {
  const found = PROGRAMS.find((each) => each.name === name);
  if (!found) throw pageError('noSuchProgram', name);
  const { title, kind } = found;
  // A listing gets the characters of its own words, and a cartridge the page's language.
  const language = SHELF.find((entry) => entry.name === name)?.language ?? parts.settings.pageLanguage.peek();
  const program = { id: `program-${name}`, title, kind, bundled: name, machine: { language } };
  const entry = CATALOGUE.find((each) => each.name === name);
  if (entry) return { program, others: [{ kind: 'cartridge', name: title, cartridge: await entry.load() }] };
  const disc = await (isOwn ? ownCopy : linkedCopy)(parts.library, DISC, title, await discImageOf(found));
  return { program, discs: [disc] };
}

export async function play(session: Session, name: string): Promise<void> {
  const startable = await startableOf(session, name, true);
  await start(session, startable, { owner: 'visitor', isQuiet: true });
  for (const disc of startable.discs ?? []) announceOwnCopy(session.parts, disc);
}

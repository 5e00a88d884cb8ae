import { strFromU8 } from 'fflate';
import { type FileMedia, identify, type Media } from '../../emulator/media.ts';
import { findSystemRoms, type RomImage } from '../../emulator/user-roms.ts';
import { isPlaylistName } from '../../formats/m3u.ts';
import { notesOf } from '../../listing/notes.ts';
import { MODEL_NAMES } from '../../machine/models.ts';
import { describeError } from '../errors.ts';
import { type NamedBytes, stemOf } from '../files.ts';
import { importLibrary, isBackup } from '../library/backup.ts';
import { fileNameOf, fingerprintOf, type Item } from '../library/item.ts';
import { LISTING, type ListingFile } from '../library/listing-file.ts';
import { SOURCE } from '../library/source-file.ts';
import { DISC, type OpenDisc, type OpenTape, TAPE } from '../library/volumes.ts';
import { detailsOf, keep, ownCopy } from './copies.ts';
import { announceNotes, editAction, startWithListing } from './listings.ts';
import { machineIn, optionsOf } from './machine.ts';
import type { Program } from './program.ts';
import { mediaIn } from './read-media.ts';
import type { Session } from './session.ts';
import { isSource, openSources } from './sources.ts';
import type { Startable } from './start.ts';
import { announceOwnCopy } from './undo.ts';
import { hasUserRoms } from './user-roms.ts';

function isScan(bytes: Uint8Array): boolean {
  return /^(?:%PDF|\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP)/s.test(strFromU8(bytes.subarray(0, 12), true));
}

/** A listing is kept as its text, unless it was tokenised. */
export function bytesOfListing({ listing, bytes }: Extract<FileMedia, { kind: 'listing' }>): Uint8Array {
  return listing.program ? bytes : LISTING.write(listing.text);
}

/** The program of a file that has no owner. A state that was saved here carries on with the one that was running. */
function programOfSaved({ id, name, kind, details }: Item): Program | undefined {
  if (!details?.drives) return { id, title: name, kind };
  const noted = details.program as Program | undefined;
  return noted && { ...noted, title: String(noted.title), machine: machineIn({ ...noted.machine }) };
}

/** New ROMs should be seen to work, so the machine starts again with them, as the model that they are for. */
async function fitRoms(session: Session, added: readonly RomImage[]): Promise<void> {
  const { roms, parts } = session;
  const { settings, notices } = parts;
  await roms.update();
  const isWhole = MODEL_NAMES.filter((model) => findSystemRoms(roms.images.peek(), model, settings.language.peek()));
  const isNewlyWhole = isWhole.filter((model) => added.some((rom) => rom.model === model));
  const { model: usual = '6128' } = optionsOf(settings.machine);
  const model = isNewlyWhole.includes(usual) ? usual : (isNewlyWhole[0] ?? usual);
  if (model !== usual) settings.model.value = model;
  settings.userRoms.value = true;
  const isOfUse = isWhole.includes(model) || added.some(({ role }) => role === 'expansion');
  if (isOfUse) session.powerOn();
  const build = session.build.peek();
  notices[isOfUse ? 'tell' : 'warn']((t) => `${t.roms.kept} ${roms.describe(build, t)}`);
}

async function openMedia(session: Session, found: readonly FileMedia[]): Promise<void> {
  const { library } = session.parts;
  const discs = new Set<OpenDisc>();
  const tapes = new Set<OpenTape>();
  const others: Media[] = [];
  const roms: RomImage[] = [];
  let listing: ListingFile | undefined;
  let saved: Item | undefined;
  const announcements: (() => void)[] = [];
  for (const media of found) {
    const name = stemOf(media.name);
    if (media.kind === 'disc') discs.add(await ownCopy(library, DISC, name, media.bytes, detailsOf(media)));
    else if (media.kind === 'tape') tapes.add(await ownCopy(library, TAPE, name, media.bytes, detailsOf(media)));
    else if (media.kind === 'listing') {
      // A listing that has been edited is another text, though a disc that has been saved on is the same disc.
      const file = await library.open(
        LISTING,
        keep(library, 'listing', name, bytesOfListing(media), detailsOf(media)).id,
      );
      announcements.push(() => announceNotes(session, media.name, notesOf(media.listing), editAction(session, file)));
      listing ??= file;
    } else {
      const item = keep(library, media.kind, name, media.bytes);
      if (media.kind === 'rom') roms.push(...media.roms);
      else {
        others.push({ ...media, name });
        saved ??= item;
      }
    }
  }
  for (const file of [...discs, ...tapes]) {
    file.store();
    const isAsGiven = found.some(({ bytes }) => fingerprintOf(bytes) === file.fingerprint);
    if (!isAsGiven) announcements.push(() => announceOwnCopy(session.parts, file));
  }
  // Starting the first disc from the library then brings the others.
  const [first] = discs;
  if (discs.size > 1) first.describe({ set: [...discs].map(({ id }) => id).join() });

  if (roms.length > 0) await fitRoms(session, roms);
  if (discs.size + tapes.size + others.length === 0 && !listing) return;
  const program = saved && programOfSaved(saved);
  const startable = { discs: [...discs], tapes: [...tapes], listing, others, details: saved?.details, program };
  if (await startWithListing(session, startable, { owner: 'visitor' }))
    for (const announce of announcements) announce();
}

async function openBackup(session: Session, { name, bytes }: NamedBytes): Promise<void> {
  const { library, navigation, notices, settings } = session.parts;
  const romsBefore = library.ofKind('rom').length;
  const count = await importLibrary(library, bytes).catch((error) => {
    notices.warn((t) => t.common.about(name, describeError(error, t)));
  });
  if (count === undefined) return;
  await session.roms.update();
  navigation.showPanel('library');
  notices.tell((t) => t.library.imported(count));
  const build = session.build.peek();
  if (library.ofKind('rom').length > romsBefore && session.roms.canServe(build) && !hasUserRoms(build)) {
    notices.tell((t) => `${t.roms.kept} ${session.roms.describe(build, t)}`, {
      label: (t) => t.roms.use,
      run: () => session.changeMachine(settings.userRoms, true),
    });
  }
}

export async function openFiles(session: Session, files: readonly NamedBytes[]): Promise<void> {
  const { navigation, notices } = session.parts;
  const sorted = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  const scans = sorted.filter(({ bytes }) => isScan(bytes));
  const sources = sorted.filter(isSource);
  const rest = sorted.filter((file) => !scans.includes(file) && !sources.includes(file));
  // Whatever comes with source is for it to include.
  if (sources.length > 0) return openSources(session, sources, [...rest, ...scans]);
  const found: FileMedia[] = [];
  // A list comes first, and takes the files that it names.
  const waiting = new Set([...rest.filter(({ name }) => isPlaylistName(name)), ...rest]);
  const takeListed = (name: string): Uint8Array | undefined => {
    const file = rest.find((each) => each.name.toLowerCase() === name.toLowerCase());
    if (file) waiting.delete(file);
    return file?.bytes;
  };
  for (const file of waiting) {
    const open = async (): Promise<unknown> =>
      isBackup(file.bytes) ? openBackup(session, file) : found.push(...(await mediaIn(session, file, takeListed)));
    await notices.attempt(open);
  }
  await notices.attempt(() => notices.whileWaiting((t) => t.start.opening, openMedia(session, found)));
  if (scans.length > 0) navigation.showScans(scans);
}

async function startableOf({ parts: { library }, drives }: Session, id: string): Promise<Startable> {
  const { item, bytes } = await library.read(id);
  if (item.kind === 'tape') return { tapes: [await library.open(TAPE, id)] };
  if (item.kind === 'listing') return { listing: await library.open(LISTING, id) };
  if (item.kind === 'disc') {
    const disc = await library.open(DISC, id);
    return { discs: [...new Set([disc, ...(await drives.openAll(DISC, item.details?.set))])] };
  }
  const others = identify(fileNameOf(item), bytes).map((media) => ({ ...media, name: item.name }));
  return { others, details: item.details, program: programOfSaved(item) };
}

export async function openItem(session: Session, id: string): Promise<void> {
  const { library, navigation } = session.parts;
  if (library.find(id)?.kind === 'source') return navigation.editListing(await library.open(SOURCE, id));
  await startWithListing(session, await startableOf(session, id), { owner: 'visitor' });
}

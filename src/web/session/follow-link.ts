import type { FileMedia } from '../../emulator/media.ts';
import { namingFile } from '../../formats/bad-file.ts';
import { isPlaylistName, pathsInPlaylist } from '../../formats/m3u.ts';
import { decodeText } from '../../listing/decode.ts';
import { notesOf } from '../../listing/notes.ts';
import { stemOf } from '../files.ts';
import { fingerprintOf } from '../library/item.ts';
import { LISTING, listingOf } from '../library/listing-file.ts';
import { DISC, TAPE } from '../library/volumes.ts';
import type { Link } from '../links.ts';
import { detailsOf, linkedBlank, linkedCopy } from './copies.ts';
import type { Arrangement } from './drives.ts';
import { fetchFile } from './fetch-file.ts';
import { announceNotes, editAction, startWithListing } from './listings.ts';
import { machineIn } from './machine.ts';
import { bytesOfListing } from './open-files.ts';
import { mediaIn } from './read-media.ts';
import type { Session } from './session.ts';
import { startableOf } from './shelf.ts';
import type { Startable } from './start.ts';
import { announceOwnCopy } from './undo.ts';

/** Whether the link brings keys or programs of its own, which could erase any disc that they find. */
function isForeign({ listing, files = [], input = '' }: Link): boolean {
  return listing !== undefined || files.length > 0 || input !== '';
}

async function fetchAll(session: Session, { files = [] }: Link): Promise<FileMedia[]> {
  const fetchMedia = async (address: string): Promise<FileMedia[]> => {
    const file = await fetchFile(session.parts.host, address);
    if (!isPlaylistName(file.name)) return mediaIn(session, file);
    const paths = namingFile(file.name, () => pathsInPlaylist(decodeText(file.bytes)));
    const beside = paths.map((path) => new URL(path.split(/[/\\]/).map(encodeURIComponent).join('/'), address).href);
    const listed = await Promise.all(beside.map((each) => fetchFile(session.parts.host, each)));
    return mediaIn(session, file, (name) => listed.find((each) => each.name === name)?.bytes);
  };
  return (await Promise.all(files.map(fetchMedia))).flat();
}

async function startableOfLink(session: Session, link: Link, found: readonly FileMedia[]): Promise<Startable> {
  const { library } = session.parts;
  const bundled = link.program === undefined ? {} : await startableOf(session, link.program, !isForeign(link));
  const discs = new Set(bundled.discs);
  const tapes = new Set(bundled.tapes);
  const others = [...(bundled.others ?? [])];
  let { program } = bundled;
  let listing =
    link.listing === undefined
      ? undefined
      : await linkedCopy(library, LISTING, link.name ?? 'Listing', LISTING.write(link.listing));
  for (const media of found) {
    const name = stemOf(media.name);
    if (media.kind === 'disc') discs.add(await linkedCopy(library, DISC, name, media.bytes, detailsOf(media)));
    else if (media.kind === 'tape') tapes.add(await linkedCopy(library, TAPE, name, media.bytes, detailsOf(media)));
    else if (media.kind === 'listing')
      listing ??= await linkedCopy(library, LISTING, name, bytesOfListing(media), detailsOf(media));
    else if (media.kind !== 'rom') {
      others.push({ ...media, name });
      program ??= { id: `link-${fingerprintOf(media.bytes)}`, title: name, kind: media.kind };
    }
  }
  return { discs: [...discs], tapes: [...tapes], listing, others, program };
}

/** A foreign link gets empty drives, and a blank disc of its own on which it finds its saves the next time. */
async function arrangementFor(session: Session, link: Link, startable: Startable): Promise<Arrangement> {
  const { library, settings } = session.parts;
  if (!isForeign(link)) return { ...(await session.drives.ownArrangement()), isLent: true };
  const { listing, tapes = [], discs = [], program } = startable;
  const first = listing ?? tapes.at(0);
  const name = first?.name.peek() ?? program?.title ?? settings.text.peek().links.discName;
  const key = first?.id ?? program?.id ?? link.input ?? '';
  const blank = discs.length > 0 ? undefined : await linkedBlank(library, name, key);
  return { discs: [blank, undefined], tape: undefined, discSet: [], tapeSet: [], isLent: true };
}

async function startLink(session: Session, link: Link, found: readonly FileMedia[]): Promise<void> {
  const { model, ram, crtc, language, mouse, digiblaster, input = '', autorun, embed } = link;
  const startable = await startableOfLink(session, link, found);
  const { discs = [], tapes = [], listing, others = [] } = startable;
  const arrangement = await arrangementFor(session, link, startable);
  const roms = found.flatMap((media) => (media.kind === 'rom' ? media.roms : []));
  session.linkOptions.value = {
    ...machineIn({ model, ram, crtc, language, mouse, digiblaster }),
    ...(roms.length > 0 && { roms: [...roms, ...session.roms.images.peek()] }),
  };
  if (discs.length + tapes.length + others.length === 0 && !listing) {
    if (isForeign(link)) session.drives.arrange(arrangement);
    session.powerOn();
    session.emulator.type(input);
    return;
  }
  const isQuiet = link.program !== undefined || input !== '' || embed;
  if (!(await startWithListing(session, startable, { autorun, isQuiet, owner: 'link', arrangement }))) {
    // Whatever is typed next, such as RUN in the workbench, is still the link's.
    session.drives.arrange(arrangement);
    return;
  }
  session.emulator.type(input);
  if (embed) return;
  for (const file of [...discs, ...tapes, ...(listing ? [listing] : [])]) announceOwnCopy(session.parts, file);
  if (listing) announceNotes(session, listing.name.peek(), notesOf(listingOf(listing)), editAction(session, listing));
}

export async function followLink(session: Session, link: Link, activity: number): Promise<void> {
  const { notices } = session.parts;
  const found = await notices.whileWaiting((t) => t.links.fetching, fetchAll(session, link));
  if (session.activity === activity || link.embed) return startLink(session, link, found);
  // The visitor has not waited, and what they have begun must not be swept away.
  notices.ask((t) => t.links.arrived, { label: (t) => t.common.start, run: () => startLink(session, link, found) });
}

import type { Choice } from '../../emulator/autorun.ts';
import type { Media } from '../../emulator/media.ts';
import { open } from '../../emulator/open.ts';
import { stateOfSnapshot } from '../../emulator/snapshot-file.ts';
import { programOf } from '../../listing/listing.ts';
import { isTokenisedProgram } from '../../listing/stored-lines.ts';
import { pageError } from '../errors.ts';
import type { Details } from '../library/item.ts';
import { LISTING, type ListingFile, listingOf } from '../library/listing-file.ts';
import type { OpenFile } from '../library/open-file.ts';
import type { OpenDisc, OpenTape } from '../library/volumes.ts';
import type { NoticeAction } from '../notices.ts';
import type { Arrangement } from './drives.ts';
import { CHOICES, type Machine } from './machine.ts';
import { announceMachine, machineOf, wishesOf } from './machine-for.ts';
import type { Program } from './program.ts';
import { arrangementOf, type SavedMachine } from './saved-drives.ts';
import type { Session } from './session.ts';
import { offerOlderForms } from './undo.ts';

/** What is started together. */
export interface Startable {
  readonly discs?: readonly OpenDisc[];
  readonly tapes?: readonly OpenTape[];
  readonly listing?: ListingFile;
  /** What has no owner, since nothing changes it: a state, a snapshot, a cartridge. */
  readonly others?: readonly Media[];
  /** What was noted with the state. */
  readonly details?: Details;
  /** Left out, it is named after the listing, or the first disc or tape. */
  readonly program?: Program;
}

export interface StartOptions {
  readonly autorun?: boolean;
  /** Says nothing of other ways to start. */
  readonly isQuiet?: boolean;
  /** Whose drives it starts with: the visitor's, a link's, or if left out whoever has them now. */
  readonly owner?: 'visitor' | 'link';
  /** What is in the drives before its own files go in. */
  readonly arrangement?: Arrangement;
}

const CHOICES_OFFERED = 2;

/** A Plus's cartridge has no owner from which to have it again, so it stays with its program. */
const startedWith = new WeakMap<Program, Startable>();

/** Starts a disc or tape that is in place, in one of its ways, on its own machine. */
export function startChoice(session: Session, { keys }: Choice, file: OpenFile<unknown>): void {
  const { emulator, drives, parts } = session;
  const running = session.program.peek();
  const set: readonly OpenFile<unknown>[] = (file.format.kind === 'disc' ? drives.discSet : drives.tapeSet).peek();
  const isSame = running?.kind === file.format.kind && set.includes(file);
  const program = isSame ? running : programOfFile(file);
  session.leaveProgram();
  if (!isSame) {
    drives.startSetWith(file);
    const media = mediaOf(
      file.format.kind === 'disc' ? { discs: drives.discSet.peek() } : { tapes: drives.tapeSet.peek() },
    );
    session.chooseMachine(machineOf(wishesOf(session, program, media), program));
  }
  emulator.powerOn({ discDrive: emulator.build.discDrive });
  emulator.runToPrompt();
  emulator.type(keys);
  session.enterProgram(program);
  parts.navigation.goToScreen();
}

function offerChoices(session: Session, [best, ...others]: readonly Choice[], file: OpenFile<unknown>): void {
  const { drives, parts } = session;
  const name = file.name.peek();
  const more: NoticeAction = { label: (t) => t.start.more, run: () => parts.navigation.showPanel('drives') };
  const offers = others
    .slice(0, CHOICES_OFFERED)
    .map((choice) => ({ label: () => choice.label, run: () => startChoice(session, choice, file) }));
  const count = drives.discSet.peek().length;
  if (!best) session.whileProgramRuns(parts.notices.tell((t) => t.start.nothingStarts(name), more));
  else if (offers.length > 0)
    session.whileProgramRuns(parts.notices.tell((t) => t.start.startedWith(best.label), ...offers, more));
  else if (drives.nextDisc.peek())
    session.whileProgramRuns(parts.notices.tell((t) => t.start.severalDiscs(count), more));
}

function mediaOf({ discs = [], tapes = [], listing, others = [] }: Startable): Media[] {
  const common = ({ name, bytes, details }: OpenDisc | OpenTape | ListingFile) => {
    const { cameAs } = details.peek();
    return { name: name.peek(), bytes, archives: Array.isArray(cameAs) ? cameAs.map(String) : [] };
  };
  return [
    ...others,
    ...(listing ? [{ ...common(listing), kind: 'listing', listing: listingOf(listing) } as const] : []),
    ...discs.map((file) => ({ ...common(file), kind: 'disc', disc: file.content.peek() }) as const),
    ...tapes.map((file) => ({ ...common(file), kind: 'tape', tape: file.content.peek() }) as const),
  ];
}

function savedMachineOf({ others = [], details }: Startable): SavedMachine | undefined {
  const saved = others.find((media) => media.kind === 'state' || media.kind === 'snapshot');
  const state = saved?.kind === 'state' ? saved.state : saved && stateOfSnapshot(saved.snapshot);
  return saved && state && { name: saved.name, state, details };
}

function programOfFile({ id, name, format }: OpenFile<unknown>): Program {
  return { id, title: name.peek(), kind: format.kind };
}

function withFiles(before: Arrangement, { discs = [], tapes = [] }: Startable): Arrangement {
  return {
    ...before,
    discs: before.discs.map((old, unit) => discs[unit] ?? (old && discs.includes(old) ? undefined : old)),
    tape: tapes[0] ?? before.tape,
    ...(discs.length > 0 && { discSet: discs }),
    ...(tapes.length > 0 && { tapeSet: tapes }),
  };
}

/** Puts files in the machine and starts them. If the listing cannot be loaded, it throws with the machine untouched. */
export async function start(session: Session, startable: Startable, options: StartOptions = {}): Promise<void> {
  const { emulator, drives, parts } = session;
  const { autorun = true, isQuiet, owner } = options;
  const { discs = [], tapes = [], others = [] } = startable;
  if (startable.listing) programOf(listingOf(startable.listing));
  const isResumed = others.some(({ kind }) => kind === 'state' || kind === 'snapshot');
  const isLeavingLink = owner === 'visitor' && drives.isLent.peek();

  await Promise.all([session.scores.open(), parts.notices.attempt(() => session.roms.update())]);
  const saved = savedMachineOf(startable);
  const before = saved
    ? await arrangementOf(session, saved, owner === 'link')
    : (options.arrangement ?? (isLeavingLink ? await drives.ownArrangement() : undefined));
  const medium = discs.at(0) ?? tapes.at(0);
  const first = startable.listing ?? medium;
  const program = startable.program ?? (first && programOfFile(first));
  const media = mediaOf(startable);
  const wishes = wishesOf(session, program, media);

  if (program?.kind === 'plusCartridge' && !isResumed) startedWith.set(program, startable);
  session.leaveProgram();
  if (isLeavingLink) {
    // A link's ROMs are its programs too, and must not meet the visitor's discs.
    const { roms: _, ...kept } = session.linkOptions.peek();
    session.linkOptions.value = kept;
  }
  const arrangement = withFiles(before ?? drives.arrangement.peek(), startable);
  session.chooseMachine(machineOf(wishes, program), discs.length > 0);
  const { choices, outdated } = await session.clock.hold(async () => {
    if (!isResumed) emulator.powerOn();
    if (!saved) drives.arrange(arrangement);
    const choices = await open(emulator, media, { autorun });
    return { choices, outdated: drives.arrange(arrangement) };
  });
  session.enterProgram(program, others.find((item) => item.kind === 'snapshot')?.snapshot.chunks);
  parts.navigation.goToScreen();
  offerOlderForms(parts.notices, outdated);
  if (isResumed || !program) return;
  announceMachine(session, wishes);
  if (autorun && !isQuiet && medium) offerChoices(session, choices, medium);
}

/** What starts the running program again, if its files are still at hand. */
export function startableAgain({ program: running, drives, parts }: Session): Startable | undefined {
  const program = running.value;
  const listing = program && parts.library.ownerOf(LISTING, program.id);
  if (listing && !listing.isDeleted.value) return { program, listing };
  if (program?.kind === 'disc' && drives.discSet.value.length > 0) return { program, discs: drives.discSet.value };
  if (program?.kind === 'tape' && drives.tapeSet.value.length > 0) return { program, tapes: drives.tapeSet.value };
  return program && startedWith.get(program);
}

export async function chooseProgramMachine(session: Session, wanted: Machine | 'usual'): Promise<void> {
  const again = startableAgain(session);
  if (!again?.program) throw pageError('notInLibrary');
  const nothing = Object.fromEntries(Object.keys(CHOICES).map((name) => [name, undefined]));
  const choice = wanted === 'usual' ? { ...nothing, ignoresName: true } : wanted;
  session.parts.library.setPreferences(again.program.id, choice);
  // What the visitor chooses comes before what a link asked for.
  session.linkOptions.value = Object.fromEntries(
    Object.entries(session.linkOptions.peek()).filter(([name]) => !(name in choice)),
  );
  await start(session, again, { isQuiet: true });
}

/** Starts the program again on a Plus. One that was typed or loaded by hand is carried over as it lies in memory. */
export async function restartOnPlus(session: Session): Promise<void> {
  const plus: Machine = { model: '6128plus' };
  if (startableAgain(session)) return chooseProgramMachine(session, plus);
  const { emulator } = session;
  const lines = emulator.readProgram();
  // As with a link's model, it lasts for this visit, so that a reset does not lose the Plus.
  session.linkOptions.value = { ...session.linkOptions.peek(), ...plus };
  session.powerOn();
  if (!isTokenisedProgram(lines)) return;
  emulator.loadProgram(lines);
  emulator.type('RUN\n');
}

import { batch, computed, effect, signal } from '@preact/signals';
import type { Emulator } from '../../emulator/emulator.ts';
import { blankDisc } from '../../formats/amsdos/blank-disc.ts';
import type { Tape } from '../../formats/cdt/index.ts';
import type { Disc } from '../../formats/dsk/index.ts';
import type { Library } from '../library/library.ts';
import type { Format, OpenFile } from '../library/open-file.ts';
import { DISC, type OpenDisc, type OpenTape, TAPE } from '../library/volumes.ts';
import type { Notices } from '../notices.ts';
import type { Settings } from '../settings.ts';
import { Slot } from './slot.ts';

export const DRIVE_LETTERS = ['A', 'B'] as const;

/** What is where. */
export interface Arrangement {
  readonly discs: readonly (OpenDisc | undefined)[];
  readonly tape: OpenTape | undefined;
  /** Those that were opened together, in order. */
  readonly discSet: readonly OpenDisc[];
  readonly tapeSet: readonly OpenTape[];
  /** Whether a link has the drives. The visitor's own arrangement then waits, untouched, for their next visit. */
  readonly isLent: boolean;
}

/** A file that has changed since the moment that the machine went back to, and what it held then. */
export interface Outdated {
  readonly file: OpenFile<unknown>;
  readonly content: unknown;
}

const SETTING_NAMES = ['driveA', 'driveB', 'tape', 'discSet', 'tapeSet'] as const;

/** Ids, with commas between those of a set. */
export type ArrangementIds = Readonly<Record<(typeof SETTING_NAMES)[number], string>>;

type Files = readonly (OpenFile<unknown> | undefined)[];

function filesByName({ discs, tape, discSet, tapeSet }: Arrangement): [keyof ArrangementIds, Files][] {
  return [[discs[0]], [discs[1]], [tape], discSet, tapeSet].map((files, at) => [SETTING_NAMES[at], files]);
}

const joinIds = (files: Files): string => files.map((file) => file?.id ?? '').join();

export function idsOf(arrangement: Arrangement): ArrangementIds {
  return Object.fromEntries(filesByName(arrangement).map(([name, files]) => [name, joinIds(files)])) as ArrangementIds;
}

const isKept = (file: OpenFile<unknown>): boolean => !file.isDeleted.value;

/** The two drives and the tape deck, which are as the visitor left them at the next visit. */
export class Drives {
  readonly units: readonly Slot<Disc>[];
  readonly deck: Slot<Tape>;
  private readonly sets = signal<Pick<Arrangement, 'discSet' | 'tapeSet'>>({ discSet: [], tapeSet: [] });
  readonly discSet = computed(() => this.sets.value.discSet.filter(isKept));
  readonly tapeSet = computed(() => this.sets.value.tapeSet.filter(isKept));
  readonly isLent = signal(false);
  readonly arrangement = computed(
    (): Arrangement => ({
      discs: this.units.map(({ file }) => file.value),
      tape: this.deck.file.value,
      ...this.sets.value,
      isLent: this.isLent.value,
    }),
  );
  /** The disc of the set that follows the one in drive A. */
  readonly nextDisc = computed((): OpenDisc | undefined => {
    const set = this.discSet.value;
    const index = set.indexOf(this.units[0].file.value as OpenDisc);
    return index >= 0 && set.length > 1 ? set[(index + 1) % set.length] : undefined;
  });
  private readonly library: Library;
  private readonly settings: Settings;
  private readonly notices: Notices;
  /** Undefined until the last visit's arrangement is back. */
  private remembered: Partial<ArrangementIds> | undefined;

  constructor(emulator: Emulator, parts: { library: Library; settings: Settings; notices: Notices }) {
    const { library, settings, notices } = parts;
    this.library = library;
    this.settings = settings;
    this.notices = notices;
    const now = (): number => emulator.cpc.now;
    this.units = DRIVE_LETTERS.map((_, unit) => {
      const insert = (disc: Disc): void => emulator.cpc.drives[unit].insert(disc);
      return new Slot(DISC, {
        inside: () => emulator.cpc.drives[unit].disc,
        insert,
        update: insert,
        eject: () => emulator.cpc.drives[unit].eject(),
        protect(isOn): void {
          emulator.cpc.drives[unit].writeProtected = isOn;
        },
        now,
        newFile: (disc) => this.addFile(DISC, disc),
      });
    });
    this.deck = new Slot(TAPE, {
      inside: () => emulator.cpc.tape.tape,
      insert: (tape) => emulator.cpc.tape.insert(tape),
      update(tape): void {
        const { position } = emulator.cpc.tape;
        emulator.cpc.tape.insert(tape);
        emulator.cpc.tape.seek(position);
      },
      eject: () => emulator.cpc.tape.eject(),
      now,
      newFile: (tape) => this.addFile(TAPE, tape),
    });
    effect(() => this.remember(this.arrangement.value));
  }

  /** A disc is in one drive at a time. */
  insert(unit: number, disc: OpenDisc): void {
    batch(() => {
      for (const slot of this.units) if (slot.file.peek() === disc) slot.eject();
      this.units[unit].insert(disc);
    });
  }

  insertBlank(unit: number): void {
    this.insert(unit, this.addFile(DISC, blankDisc()));
  }

  insertNext(): void {
    const next = this.nextDisc.peek();
    if (next) this.insert(0, next);
  }

  /** Makes a disc or tape that is in place a set of its own, unless it is one of the set already. */
  startSetWith({ id }: OpenFile<unknown>): void {
    const { discs, tape, discSet, tapeSet } = this.arrangement.peek();
    if ([...discSet, ...tapeSet].some((file) => file.id === id)) return;
    const disc = discs.find((file) => file?.id === id);
    this.sets.value = { discSet: disc ? [disc] : discSet, tapeSet: tape?.id === id ? [tape] : tapeSet };
  }

  /** What the CPC has written goes to the library. */
  keepChanges(): void {
    for (const slot of this.units) slot.keepChanges();
    this.deck.keepChanges();
  }

  /** Makes it so, on a machine that may have brought its own copies of the files with it. */
  arrange({ discs, tape, discSet, tapeSet, isLent }: Arrangement): Outdated[] {
    return batch(() => {
      this.isLent.value = isLent;
      const sets = this.sets.peek();
      if (sets.discSet !== discSet || sets.tapeSet !== tapeSet) this.sets.value = { discSet, tapeSet };
      return [
        ...this.units.map((slot, unit) => ({ file: discs[unit], content: slot.recognise(discs[unit]) })),
        { file: tape, content: this.deck.recognise(tape) },
      ].flatMap(({ file, content }) => (file && content ? [{ file, content }] : []));
    });
  }

  /** The drives as the visitor last left them. Drive A is never empty, so that the first SAVE works. */
  async ownArrangement(): Promise<Arrangement> {
    const ids = this.settings.read();
    const [[first], [second], [tape], discSet, tapeSet] = await Promise.all([
      this.openAll(DISC, ids.driveA),
      this.openAll(DISC, ids.driveB),
      this.openAll(TAPE, ids.tape),
      this.openAll(DISC, ids.discSet),
      this.openAll(TAPE, ids.tapeSet),
    ]);
    const discs = [first ?? this.blankDraft(), second === first ? undefined : second];
    return { discs, tape, discSet, tapeSet, isLent: false };
  }

  async restoreLastVisit(): Promise<void> {
    const own = await this.ownArrangement();
    this.arrange(own);
    this.remembered = Object.fromEntries(this.idsToRemember(own));
  }

  /** Those of some ids, with commas between them, that the library has and can read. */
  async openAll<Content>(format: Format<Content>, ids: unknown): Promise<OpenFile<Content>[]> {
    const files: OpenFile<Content>[] = [];
    for (const id of String(ids).split(',')) {
      if (this.library.find(id)?.kind !== format.kind) continue;
      await this.notices.attempt(async () => files.push(await this.library.open(format, id)));
    }
    return files;
  }

  private newName({ kind }: Format<unknown>): string {
    const { drives } = this.settings.text.peek();
    return this.library.freeName(kind, kind === 'disc' ? drives.myDisc : drives.myTape);
  }

  private addFile<Content>(format: Format<Content>, content: Content): OpenFile<Content> {
    const file = this.library.create(format, { name: this.newName(format) }, content);
    file.store();
    return file;
  }

  /** Its id is the same in every tab, so that two first visits at once share one disc. */
  private blankDraft(): OpenDisc {
    const id = this.library.freeId('blank', () => true);
    return this.library.create(DISC, { id, name: this.newName(DISC) }, blankDisc());
  }

  /** A draft, such as a disc off the shelf, will not be there next time. What it took the place of will. */
  private idsToRemember(arrangement: Arrangement): [keyof ArrangementIds, string][] {
    return filesByName(arrangement)
      .filter(([, files]) => files.every((file) => !file || file.item.value || file.isDeleted.value))
      .map(([name, files]) => [name, joinIds(files)]);
  }

  private remember(arrangement: Arrangement): void {
    const ids = this.idsToRemember(arrangement);
    const { remembered } = this;
    if (arrangement.isLent || !remembered || ids.every(([name, value]) => remembered[name] === value)) return;
    this.remembered = Object.fromEntries(ids);
    this.settings.write(this.remembered);
  }
}

import { computed, type ReadonlySignal } from '@preact/signals';
import { pageError } from '../errors.ts';
import type { Merge } from './change.ts';
import type { Database } from './database.ts';
import { type Details, type Draft, type Entry, fingerprintOf, type Item, type ItemKind, newId } from './item.ts';
import { type Format, OpenFile } from './open-file.ts';
import { Store, type StoreEvents } from './store.ts';

const NO_BYTES = new Uint8Array(0);

/**
 * The visitor's files. Changes show at once and are stored behind. It never loses bytes: what the browser will not
 * store is held in memory, what another tab wrote meanwhile goes into the history, and what is deleted into the bin.
 */
export class Library {
  /** All but what is in the bin, newest first. */
  readonly items: ReadonlySignal<readonly Item[]>;
  /** The last deleted comes first. */
  readonly bin: ReadonlySignal<readonly Item[]>;
  /** The ids of what the browser has refused to store. */
  readonly refused: ReadonlySignal<ReadonlySet<string>>;
  private readonly store: Store;
  private readonly owners = new Map<string, OpenFile<unknown>>();
  private lastTime = 0;

  constructor(database: Database, events: StoreEvents) {
    this.store = new Store(database, {
      ...events,
      stored: () => {
        events.stored();
        // A merger leaves other bytes than those that were sent.
        void this.updateOwners();
      },
    });
    this.refused = this.store.refused;
    const all = computed(() => [...this.store.records.value.values()].sort((a, b) => b.modified - a.modified));
    this.items = computed(() => all.value.filter(({ deleted }) => deleted === undefined));
    this.bin = computed(() =>
      all.value.filter(({ deleted }) => deleted !== undefined).sort((a, b) => Number(b.deleted) - Number(a.deleted)),
    );
  }

  /** Whether closing the page now could lose something. */
  get isAtRisk(): boolean {
    return this.store.isAtRisk;
  }

  /** Catches up with what is stored, by earlier visits or by other tabs. */
  async refresh(): Promise<void> {
    const binned = this.bin.peek();
    await this.store.refresh();
    for (const { id } of binned) if (!this.record(id)) this.forgetOwner(id);
    await this.updateOwners();
  }

  /** Resolves once every change so far has been stored, or refused. */
  flush(): Promise<void> {
    return this.store.flush();
  }

  /** An item, even one in the bin. */
  record(id: string): Item | undefined {
    return this.store.records.value.get(id);
  }

  find(id: string | undefined): Item | undefined {
    const item = id === undefined ? undefined : this.record(id);
    return item?.deleted === undefined ? item : undefined;
  }

  ofKind(kind: ItemKind): Item[] {
    return this.items.value.filter((item) => item.kind === kind);
  }

  childrenOf(id: string, kind: ItemKind): Item[] {
    return this.items.value.filter((item) => item.kind === kind && item.parent === id);
  }

  /** `stem`, with a number after it if that is taken. */
  freeName(kind: ItemKind, stem: string): string {
    const taken = new Set(this.ofKind(kind).map(({ name }) => name));
    let name = stem;
    for (let number = 2; taken.has(name); number++) name = `${stem} ${number}`;
    return name;
  }

  /** `id`, with a number after it while its item is in the bin, or `isTaken`. What was deleted stays deleted. */
  freeId(id: string, isTaken: (item: Item) => boolean = () => false): string {
    for (let number = 1; ; number++) {
      const candidate = number === 1 ? id : `${id}-${number}`;
      const item = this.record(candidate);
      if (!item || (item.deleted === undefined && !isTaken(item))) return candidate;
    }
  }

  async read(id: string): Promise<Entry> {
    const [item, owner] = [this.record(id), this.owners.get(id)];
    if (item && owner?.fingerprint === item.fingerprint) return { item, bytes: owner.bytes };
    const entry = await this.store.read(id).catch(() => {
      throw pageError('notReadable', item?.name ?? '');
    });
    if (!entry) throw pageError('notInLibrary');
    return entry;
  }

  /** The owner of an item: always the same object. */
  async open<Content>(format: Format<Content>, id: string): Promise<OpenFile<Content>> {
    const known = this.ownerOf(format, id);
    if (known) return known;
    const { item, bytes } = await this.read(id);
    return this.ownerOf(format, id) ?? this.adopt(new OpenFile(this, format, item, bytes));
  }

  /** A new file, which enters the library at its first change. */
  create<Content>(format: Format<Content>, draft: Omit<Draft, 'kind'>, content: Content): OpenFile<Content> {
    return this.draft(format, draft, format.write(content));
  }

  /** The file of this id as the visitor left it, if there is one; or else a draft of these bytes. */
  async openOrDraft<Content>(
    format: Format<Content>,
    draft: Omit<Draft, 'kind'> & { id: string },
    bytes: Uint8Array,
  ): Promise<OpenFile<Content>> {
    const id = this.freeId(draft.id);
    return this.record(id) ? this.open(format, id) : this.draft(format, { ...draft, id }, bytes);
  }

  /** The owner of an item or a draft, if it has one yet. */
  ownerOf<Content>(format: Format<Content>, id: string): OpenFile<Content> | undefined {
    const owner = this.owners.get(id);
    return owner?.format.kind === format.kind ? (owner as OpenFile<Content>) : undefined;
  }

  add({ id = newId(), kind, name, parent, details }: Draft, bytes: Uint8Array): Item {
    const fingerprint = fingerprintOf(bytes);
    const record = { id, kind, name, parent, details, size: bytes.length, fingerprint, origin: fingerprint };
    return this.put({ item: { ...record, modified: this.now() }, bytes });
  }

  /** Stores an entry with its own id and date. */
  put({ item, bytes }: Entry): Item {
    const { id, name, fingerprint, modified, details } = item;
    const replaces = this.record(id)?.fingerprint ?? fingerprint;
    this.store.change({ base: item, fields: { name }, details, content: { bytes, fingerprint, modified, replaces } });
    return item;
  }

  /** Replaces an item's bytes, and keeps no version. A file that has an owner is changed through that. */
  write(id: string, bytes: Uint8Array, { replaces, merge }: { replaces?: string; merge?: Merge } = {}): void {
    const base = this.existing(id);
    const content = { bytes, fingerprint: fingerprintOf(bytes), modified: this.now(), merge };
    this.store.change({ base, content: { ...content, replaces: replaces ?? base.fingerprint } });
  }

  /** The details are added to those that it has. */
  describe(id: string, { name, details }: { name?: string; details?: Details }): void {
    this.store.change({ base: this.existing(id), fields: name === undefined ? {} : { name }, details });
  }

  /** Moves an item to the bin. What belongs to it waits there with it. */
  remove(id: string): void {
    this.store.change({ base: this.existing(id), fields: { deleted: this.now() } });
  }

  /** Takes an item out of the bin. */
  restore(id: string): void {
    this.store.change({ base: this.existing(id), fields: { deleted: undefined } });
  }

  /** Removes items for good, with all that belongs to them. */
  async erase(ids: readonly string[]): Promise<void> {
    const all = [...this.store.records.peek().values()];
    const doomed = new Set(ids);
    for (const id of doomed) for (const item of all) if (item.parent === id) doomed.add(item.id);
    await this.store.erase([...doomed]).catch(() => {
      throw pageError('notErased');
    });
    for (const id of doomed) this.forgetOwner(id);
  }

  /** What the visitor has chosen for one program: its machine, its controls. `program` is its id in the session. */
  preferences(program: string): Details {
    return this.childrenOf(program, 'preferences')[0]?.details ?? {};
  }

  /** They are added to the program's others. One that is undefined is taken away. */
  setPreferences(program: string, details: Details): void {
    this.owners.get(program)?.store();
    const [known] = this.childrenOf(program, 'preferences');
    if (known) this.describe(known.id, { details });
    else this.add({ id: `${program}-preferences`, kind: 'preferences', name: '', parent: program, details }, NO_BYTES);
  }

  private draft<Content>(format: Format<Content>, draft: Omit<Draft, 'kind'>, bytes: Uint8Array): OpenFile<Content> {
    const id = draft.id ?? newId();
    return (
      this.ownerOf(format, id) ?? this.adopt(new OpenFile(this, format, { ...draft, id, kind: format.kind }, bytes))
    );
  }

  private adopt<Content>(owner: OpenFile<Content>): OpenFile<Content> {
    this.owners.set(owner.id, owner as OpenFile<unknown>);
    return owner;
  }

  private forgetOwner(id: string): void {
    this.owners.get(id)?.forget();
    this.owners.delete(id);
  }

  private existing(id: string): Item {
    const item = this.store.records.peek().get(id);
    if (!item) throw pageError('notInLibrary');
    return item;
  }

  /** Never the same twice, so that what was made in one millisecond keeps its order. */
  private now(): number {
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    return this.lastTime;
  }

  private async updateOwners(): Promise<void> {
    for (const [id, owner] of this.owners) {
      const { fingerprint } = owner;
      if (this.store.isAhead(id) || (this.record(id)?.fingerprint ?? fingerprint) === fingerprint) continue;
      const entry = await this.store.read(id).catch(() => undefined);
      // A change made here while it was being read stands, and will meet the other tab's when it is stored.
      if (entry && owner.fingerprint === fingerprint && !this.store.isAhead(id)) owner.follow(entry.bytes);
    }
  }
}

import { batch, computed, signal } from '@preact/signals';
import { applyChange, type Change, joinChanges } from './change.ts';
import { type Database, isStorageFull } from './database.ts';
import type { Entry, Item } from './item.ts';

export interface StoreEvents {
  /** The browser would not store something, which is held in memory meanwhile. */
  notStored(isFull: boolean): void;
  /** Another tab had changed the item too. Its bytes are now a version of the item. */
  collided(item: Item): void;
  /** Something was stored, which other tabs should hear of. */
  stored(): void;
}

/**
 * The library's records: the database's, with this tab's changes laid over them. A change shows at once and is
 * stored behind. One that the browser refuses stays here, and is tried again with the next.
 */
export class Store {
  private readonly saved = signal<ReadonlyMap<string, Item>>(new Map());
  private readonly changes = signal<ReadonlyMap<string, Change>>(new Map());
  readonly records = computed((): ReadonlyMap<string, Item> => {
    const records = new Map(this.saved.value);
    for (const [id, change] of this.changes.value) records.set(id, applyChange(records.get(id), change));
    return records;
  });
  /** The ids of what the browser has refused, which will be lost when the page closes. */
  readonly refused = signal<ReadonlySet<string>>(new Set());
  private readonly database: Database;
  private readonly events: StoreEvents;
  private turn: Promise<unknown> = Promise.resolve();
  private nextFlush: Promise<void> | undefined;

  constructor(database: Database, events: StoreEvents) {
    this.database = database;
    this.events = events;
  }

  /** Whether closing the page now could lose something. */
  get isAtRisk(): boolean {
    return this.changes.peek().size > 0;
  }

  /** Whether this tab has bytes for the item that the database has not. */
  isAhead(id: string): boolean {
    return this.changes.peek().get(id)?.content !== undefined;
  }

  change(change: Change): void {
    const { id } = change.base;
    this.changes.value = new Map(this.changes.peek()).set(id, joinChanges(this.changes.peek().get(id), change));
    void this.flush();
  }

  async read(id: string): Promise<Entry | undefined> {
    const change = this.changes.peek().get(id);
    if (change?.content) return { item: this.records.peek().get(id) as Item, bytes: change.content.bytes };
    const entry = await this.database.read(id);
    return entry && change ? { ...entry, item: applyChange(entry.item, change) } : entry;
  }

  /** Resolves once every change so far has been stored or refused. */
  flush(): Promise<void> {
    this.nextFlush ??= this.inTurn(() => {
      this.nextFlush = undefined;
      return this.storeChanges();
    });
    return this.nextFlush;
  }

  /** Reads the database's records again. If it cannot, those that were known still stand. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const items = await this.database.list().catch(() => undefined);
      if (items) this.saved.value = new Map(items.map((item) => [item.id, item]));
    });
  }

  /** Removes items for good. */
  async erase(ids: readonly string[]): Promise<void> {
    await this.inTurn(async () => {
      const without = <T>(map: ReadonlyMap<string, T>): Map<string, T> =>
        new Map([...map].filter(([id]) => !ids.includes(id)));
      if (ids.some((id) => this.saved.peek().has(id))) await this.database.erase(ids);
      batch(() => {
        this.saved.value = without(this.saved.peek());
        this.changes.value = without(this.changes.peek());
      });
      this.events.stored();
    });
    // There may be room again.
    await this.flush();
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const result = this.turn.then(work);
    this.turn = result.catch(() => undefined);
    return result;
  }

  private async storeChanges(): Promise<void> {
    const refused = new Set<string>();
    const changes = this.changes.peek();
    let failure: unknown;
    for (const [id, change] of changes) {
      try {
        this.settle(change, await this.database.store(change));
      } catch (error) {
        failure = error;
        refused.add(id);
      }
    }
    const before = this.refused.peek();
    if (refused.size + before.size > 0) this.refused.value = refused;
    if (refused.size < changes.size) this.events.stored();
    if ([...refused].some((id) => !before.has(id))) this.events.notStored(isStorageFull(failure));
  }

  private settle(change: Change, records: readonly Item[]): void {
    const { id } = change.base;
    const changes = new Map(this.changes.peek());
    const latest = changes.get(id) as Change;
    if (latest === change) changes.delete(id);
    else if (latest.content && change.content) {
      // More came while this one was on its way, and it now follows on from what was just stored.
      changes.set(id, { ...latest, content: { ...latest.content, replaces: change.content.fingerprint } });
    }
    batch(() => {
      this.saved.value = new Map([...this.saved.peek(), ...records.map((item) => [item.id, item] as const)]);
      this.changes.value = changes;
    });
    if (records.length > 1) this.events.collided(records[0]);
  }
}

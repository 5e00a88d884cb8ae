import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { applyChange, type Change, settleCollision } from './change.ts';
import type { Entry, Item } from './item.ts';

const NAME = 'patatrac';
const VERSION = 1;
const STORES = ['items', 'contents'] as const;

interface Schema extends DBSchema {
  items: { key: string; value: Item };
  contents: { key: string; value: Uint8Array };
}

type Connection = IDBPDatabase<Schema>;
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>;

export const isStorageFull = (error: unknown): boolean => (error as Error | null)?.name === 'QuotaExceededError';

async function storeChange(transaction: Transaction<'readwrite'>, change: Change): Promise<Item[]> {
  const [items, contents] = [transaction.objectStore('items'), transaction.objectStore('contents')];
  const { base, content } = change;
  const stored = await items.get(base.id);
  const item = applyChange(stored, change);
  if (!content) {
    // Another tab may have emptied it out of the bin, and a record is no use without its bytes.
    if (stored) await items.put(item);
    return stored ? [item] : [];
  }
  let entries: Entry[] = [{ item, bytes: content.bytes }];
  if (stored && stored.fingerprint !== content.replaces && stored.fingerprint !== content.fingerprint) {
    const bytes = await contents.get(base.id);
    if (bytes) entries = settleCollision(entries[0], { item: stored, bytes }, content.merge);
  }
  for (const entry of entries) {
    // A copy, or a view would take the whole of its buffer with it.
    await contents.put(entry.bytes.slice(), entry.item.id);
    await items.put(entry.item);
  }
  return entries.map((entry) => entry.item);
}

/** The library's place in IndexedDB. It connects when it is needed, and again if the browser has cut it off. */
export class Database {
  private connection: Promise<Connection> | undefined;

  list(): Promise<Item[]> {
    return this.transact('readonly', (transaction) => transaction.objectStore('items').getAll());
  }

  /** Reads an item and its bytes at one instant. */
  read(id: string): Promise<Entry | undefined> {
    return this.transact('readonly', async (transaction) => {
      const item = await transaction.objectStore('items').get(id);
      const bytes = await transaction.objectStore('contents').get(id);
      return item && bytes && { item, bytes };
    });
  }

  /** Stores a change whole or not at all. Gives the item's record, then that of any version made of another tab's work. */
  store(change: Change): Promise<Item[]> {
    return this.transact('readwrite', (transaction) => storeChange(transaction, change));
  }

  erase(ids: readonly string[]): Promise<void> {
    return this.transact('readwrite', async (transaction) => {
      await Promise.all(ids.flatMap((id) => STORES.map((store) => transaction.objectStore(store).delete(id))));
    });
  }

  close(): void {
    this.connection?.then(
      (connection) => connection.close(),
      () => undefined,
    );
    this.connection = undefined;
  }

  private async connect(): Promise<Connection> {
    return openDB<Schema>(NAME, VERSION, {
      upgrade(fresh): void {
        fresh.createObjectStore('items', { keyPath: 'id' });
        fresh.createObjectStore('contents');
      },
      // A later release, in another tab, is waiting to upgrade it.
      blocking: () => this.close(),
    });
  }

  private async transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    work: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    const attempt = async (): Promise<Result> => {
      this.connection ??= this.connect();
      const transaction = (await this.connection).transaction(STORES, mode);
      const result = work(transaction).catch((error) => {
        // A call that throws, unlike a request that fails, would let the earlier writes through.
        try {
          transaction.abort();
        } catch {
          // It has ended already.
        }
        throw error;
      });
      const [done, outcome] = await Promise.allSettled([transaction.done, result]);
      if (outcome.status === 'rejected') throw transaction.error ?? outcome.reason;
      if (done.status === 'rejected') throw transaction.error ?? done.reason;
      return outcome.value;
    };
    try {
      return await attempt();
    } catch (error) {
      if (isStorageFull(error)) throw error;
      // iOS cuts a page's connection in the background, and does not always say so.
      this.close();
      return attempt();
    }
  }
}

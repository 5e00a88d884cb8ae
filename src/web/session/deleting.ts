import type { Item } from '../library/item.ts';
import type { Session } from './session.ts';

/** Moves an item to the bin. It leaves its drive, but a running machine keeps its ROMs until it is reset. */
export function deleteItem({ drives, parts: { library, notices } }: Session, { id, name }: Item): void {
  const { discs, tape } = drives.arrangement.peek();
  const unit = discs.findIndex((disc) => disc?.id === id);
  library.remove(id);
  notices.tell((t) => t.bin.moved(name), {
    label: (t) => t.common.undo,
    run(): void {
      library.restore(id);
      const disc = discs[unit];
      if (disc && !drives.units[unit].file.peek()) drives.insert(unit, disc);
      if (tape?.id === id && !drives.deck.file.peek()) drives.deck.insert(tape);
    },
  });
}

/** The one thing that cannot be undone, so it asks first. */
export function emptyBin({ parts: { library, notices } }: Session): void {
  const ids = library.bin.peek().map(({ id }) => id);
  notices.ask((t) => t.bin.question(ids.length), {
    label: (t) => t.bin.confirm,
    run: () => library.erase(ids.filter((id) => library.record(id)?.deleted !== undefined)),
  });
}

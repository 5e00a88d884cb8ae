// Expansion RAM in a saved state. Rewind keeps hundreds of states, so they share the pages that have not changed.

export const SHARED_PAGE_SIZE = 0x1000;

function isSame(ram: Uint8Array, start: number, page: Uint8Array): boolean {
  for (let at = 0; at < SHARED_PAGE_SIZE; at++) if (ram[start + at] !== page[at]) return false;
  return true;
}

/** Pages that nobody may write to. */
export function copyPages(ram: Uint8Array, previous: readonly Uint8Array[] = []): Uint8Array[] {
  return Array.from({ length: ram.length / SHARED_PAGE_SIZE }, (_, index) => {
    const start = index * SHARED_PAGE_SIZE;
    const page = previous[index];
    return page && isSame(ram, start, page) ? page : ram.slice(start, start + SHARED_PAGE_SIZE);
  });
}

export function joinPages(pages: readonly Uint8Array[], ram: Uint8Array): void {
  for (const [index, page] of pages.entries()) ram.set(page, index * SHARED_PAGE_SIZE);
}

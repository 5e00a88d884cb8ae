// Names for addresses.
import { debugInfoOfChunks } from '../assembler/symbol-files.ts';
import type { Media } from './media.ts';

export class Symbols {
  private readonly addresses = new Map<string, number>();

  get isEmpty(): boolean {
    return this.addresses.size === 0;
  }

  add(symbols: Iterable<readonly [string, number]>): void {
    for (const [name, address] of symbols) this.addresses.set(name, address & 0xffff);
  }

  /** Those that assembled source or a snapshot brings with it. */
  addFrom(media: readonly Media[]): void {
    for (const item of media) {
      if (item.kind === 'code') this.add(item.symbols ?? []);
      if (item.kind === 'snapshot') this.add(debugInfoOfChunks(item.snapshot.chunks).symbols);
    }
  }

  /** Failing the name as it is spelt, in any case, since rasm writes capitals, and with the _ that SDCC puts in front. */
  find(name: string): number | undefined {
    const spellings = [name, `_${name}`];
    const known = [...this.addresses.keys()];
    const found =
      spellings.find((spelling) => this.addresses.has(spelling)) ??
      known.find((other) => spellings.some((spelling) => spelling.toLowerCase() === other.toLowerCase()));
    return found === undefined ? undefined : this.addresses.get(found);
  }
}

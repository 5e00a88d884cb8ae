import { effect } from '@preact/signals';
import { strFromU8, strToU8 } from 'fflate';
import type { ScoreStore } from '../../cartridges/score-store.ts';
import type { Library } from '../library/library.ts';
import type { Format, OpenFile } from '../library/open-file.ts';

/** The entries of both, in any order: a cartridge ranks its tables as it reads them. In all else the first stands. */
function mergeScores(first: string, second: string): string {
  try {
    const merged = JSON.parse(first);
    for (const [name, table] of Object.entries(JSON.parse(second))) {
      if (!Array.isArray(table)) continue;
      const entries = [...(merged[name] ?? []), ...table];
      merged[name] = [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
    }
    return JSON.stringify(merged);
  } catch {
    return first;
  }
}

const SCORES: Format<string> = {
  kind: 'scores',
  parse: (bytes) => strFromU8(bytes),
  write: (text) => strToU8(text),
  merge: (ours, theirs) => strToU8(mergeScores(strFromU8(ours), strFromU8(theirs))),
};

/** The cartridges' scores. A cartridge cannot wait for the library, so every table is kept open. */
export class Scores implements ScoreStore {
  private readonly library: Library;

  constructor(library: Library) {
    this.library = library;
    effect(() => void this.open());
  }

  /** A table that cannot be read is passed over, and left as it is. */
  async open(): Promise<void> {
    await Promise.allSettled(this.library.ofKind('scores').map(({ id }) => this.library.open(SCORES, id)));
  }

  /** A backup or the bin can bring a second table for one cartridge. */
  read(cartridge: string): string | undefined {
    const texts = this.tablesOf(cartridge).map(({ content }) => content.peek());
    return texts.length > 0 ? texts.reduce(mergeScores) : undefined;
  }

  write(cartridge: string, text: string): void {
    const { library } = this;
    const [known] = this.tablesOf(cartridge);
    const id = library.freeId(`scores-${cartridge}`, () => true);
    (known ?? library.create(SCORES, { id, name: cartridge }, '')).change(text);
  }

  private tablesOf(cartridge: string): OpenFile<string>[] {
    const items = this.library.ofKind('scores').filter(({ name }) => name === cartridge);
    return items.flatMap(({ id }) => this.library.ownerOf(SCORES, id) ?? []);
  }
}

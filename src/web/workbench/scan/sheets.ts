// The pages of a listing's scans, in order, whatever files they are in. The library holds the files.
import { effect, type ReadonlySignal, signal } from '@preact/signals';
import type { NamedBytes } from '../../files.ts';
import { fingerprintOf, type Item, newId } from '../../library/item.ts';
import type { ListingFile } from '../../library/listing-file.ts';
import type { Services } from '../../services.ts';
import type { Pages, Tools } from '../tools.ts';
import { wordsOf } from '../words.ts';

export interface Sheet {
  /** The file's fingerprint and the page, so that it outlasts a backup, which may give the file another id. */
  readonly key: string;
  readonly scan: Item;
  readonly pages: Pages;
  /** From 1, within its file. */
  readonly page: number;
}

export class Sheets {
  readonly all = signal<readonly Sheet[]>([]);

  private readonly services: Services;
  private readonly tools: Tools;
  private readonly file: ReadonlySignal<ListingFile>;
  /** By the item's id. One that cannot be opened has no pages. */
  private readonly opened = new Map<string, Promise<Pages | undefined>>();
  private updating: Promise<void> = Promise.resolve();

  constructor(services: Services, tools: Tools, file: ReadonlySignal<ListingFile>) {
    this.services = services;
    this.tools = tools;
    this.file = file;
    let shown = '';
    effect(() => {
      const scans = services.library.childrenOf(file.value.id, 'scan').toReversed();
      const ids = scans.map(({ id }) => id).join();
      if (ids !== shown) this.updating = this.update(scans, () => ids === shown);
      shown = ids;
    });
  }

  /** Resolves once `all` is as the library has it. */
  whenReady(): Promise<void> {
    return this.updating;
  }

  find(key: string | undefined): Sheet | undefined {
    return this.all.value.find((sheet) => sheet.key === key);
  }

  /** From 1, among all the listing's pages. */
  numberOf({ key }: Sheet): number {
    return this.all.value.findIndex((sheet) => sheet.key === key) + 1;
  }

  /** Keeps files that have been opened with the listing on the bench, and gives their sheets. */
  async keep(files: readonly (NamedBytes & { pages: Pages })[]): Promise<Sheet[]> {
    const { library } = this.services;
    const file = this.file.peek();
    file.store();
    const ids = files.map(({ name, bytes, pages }) => {
      const fingerprint = fingerprintOf(bytes);
      const known = library.childrenOf(file.id, 'scan').find((scan) => scan.fingerprint === fingerprint);
      if (known) {
        pages.close();
        return known.id;
      }
      const id = newId();
      this.opened.set(id, Promise.resolve(pages));
      return library.add({ id, kind: 'scan', name, parent: file.id }, bytes).id;
    });
    await this.updating;
    return this.all.peek().filter(({ scan }) => ids.includes(scan.id));
  }

  remove({ scan }: Sheet): void {
    const { library, notices } = this.services;
    library.remove(scan.id);
    notices.tell((t) => wordsOf(t).scan.removed(scan.name), {
      label: (t) => t.common.undo,
      run: () => library.restore(scan.id),
    });
  }

  private async open({ id, name }: Item): Promise<Pages | undefined> {
    let pages: Pages | undefined;
    await this.services.notices.attempt(async () => {
      pages = await this.tools.openPages({ name, bytes: (await this.services.library.read(id)).bytes });
    });
    return pages;
  }

  private async update(scans: readonly Item[], isWanted: () => boolean): Promise<void> {
    const isKept = (id: string): boolean => scans.some((scan) => scan.id === id);
    this.all.value = this.all.peek().filter(({ scan }) => isKept(scan.id));
    for (const [id, opening] of this.opened) {
      if (isKept(id)) continue;
      this.opened.delete(id);
      void opening.then((pages) => pages?.close());
    }
    for (const scan of scans) if (!this.opened.has(scan.id)) this.opened.set(scan.id, this.open(scan));
    const files = await Promise.all(scans.map(({ id }) => this.opened.get(id)));
    if (!isWanted()) return;
    this.all.value = files.flatMap((pages, index) => {
      const scan = scans[index];
      const sheetOf = (page: number): Sheet => ({
        key: `${scan.fingerprint} ${page}`,
        scan,
        pages: pages as Pages,
        page,
      });
      return Array.from({ length: pages?.count ?? 0 }, (_, before) => sheetOf(before + 1));
    });
  }
}

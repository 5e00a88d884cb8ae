import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { pageError } from '../errors.ts';
import { type Merge, versionId } from './change.ts';
import { type Details, type Draft, fingerprintOf, type Item, type ItemKind } from './item.ts';
import type { Library } from './library.ts';

/** How one kind of file is read and written. Contents never alter: a change makes a new one. */
export interface Format<Content> {
  readonly kind: ItemKind;
  parse(bytes: Uint8Array): Content;
  write(content: Content): Uint8Array;
  /** How many versions are kept of those with a reason, and as many of those without. Left out, there is no history. */
  readonly mostVersions?: number;
  /** Whether a change should put what it replaces in the history, unasked. */
  needsVersion?(before: Content, after: Content, millisecondsSinceLast: number): boolean;
  readonly merge?: Merge;
}

/**
 * The one owner of a disc, a tape or a listing in this tab: a drive, a row of the library and the workbench all show
 * and change it through this. It follows what other tabs store. A draft enters the library at its first change.
 */
export class OpenFile<Content> {
  readonly id: string;
  readonly format: Format<Content>;
  readonly content: ReadonlySignal<Content>;
  /** Its record, in the bin or out of it. A draft has none. */
  readonly item: ReadonlySignal<Item | undefined>;
  readonly name: ReadonlySignal<string>;
  readonly details: ReadonlySignal<Details>;
  readonly isDeleted: ReadonlySignal<boolean>;
  private readonly library: Library;
  private readonly draft: Draft;
  private readonly current: Signal<{ content: Content; bytes: Uint8Array; fingerprint: string }>;
  private readonly isErased = signal(false);
  private lastVersionAt = 0;

  /** Only the library makes these. */
  constructor(library: Library, format: Format<Content>, draft: Draft & { id: string }, bytes: Uint8Array) {
    this.id = draft.id;
    this.format = format;
    this.library = library;
    this.draft = draft;
    this.current = signal({ content: format.parse(bytes), bytes, fingerprint: fingerprintOf(bytes) });
    this.content = computed(() => this.current.value.content);
    this.item = computed(() => library.record(this.id));
    this.name = computed(() => (this.item.value ?? draft).name);
    this.details = computed(() => (this.item.value ?? draft).details ?? {});
    this.isDeleted = computed(() => this.isErased.value || this.item.value?.deleted !== undefined);
  }

  get bytes(): Uint8Array {
    return this.current.peek().bytes;
  }

  get fingerprint(): string {
    return this.current.value.fingerprint;
  }

  get isProtected(): boolean {
    return this.details.value.isProtected === true;
  }

  /** Puts a draft in the library as it is. */
  store(): void {
    if (!this.item.peek() && !this.isErased.peek()) this.library.add(this.draft, this.bytes);
  }

  change(content: Content, bytes = this.format.write(content)): void {
    const before = this.current.peek();
    const fingerprint = fingerprintOf(bytes);
    batch(() => {
      if (fingerprint !== before.fingerprint && !this.isErased.peek()) {
        this.store();
        const isOriginal = before.fingerprint === this.item.peek()?.origin;
        if (isOriginal || this.format.needsVersion?.(before.content, content, Date.now() - this.lastVersionAt)) {
          this.checkpoint();
        }
        this.library.write(this.id, bytes, { replaces: before.fingerprint, merge: this.format.merge });
      }
      this.current.value = { content, bytes, fingerprint };
    });
  }

  /** Changes it wholesale, and keeps what it held in the history. */
  replace(content: Content, reason: string, bytes?: Uint8Array): void {
    if (this.isProtected) throw pageError('writeProtected', this.name.peek());
    this.checkpoint(reason);
    this.change(content, bytes);
  }

  rename(name: string): void {
    this.store();
    this.library.describe(this.id, { name });
  }

  describe(details: Details): void {
    this.store();
    this.library.describe(this.id, { details });
  }

  /** Puts the present content in the history. */
  checkpoint(reason?: string): void {
    this.lastVersionAt = Date.now();
    this.keep(this.bytes, reason);
  }

  /** Puts some other content in the history. */
  addVersion(content: Content, reason: string): void {
    this.keep(this.format.write(content), reason);
  }

  /** Newest first. A component that calls it follows the changes. */
  history(): Item[] {
    return this.library.childrenOf(this.id, 'version');
  }

  /** The version that it came as, if it has changed since. */
  original(): Item | undefined {
    const origin = this.item.value?.origin;
    return origin === this.fingerprint ? undefined : this.history().find(({ fingerprint }) => fingerprint === origin);
  }

  async contentOf(version: Item): Promise<Content> {
    return this.format.parse((await this.library.read(version.id)).bytes);
  }

  async restore(version: Item): Promise<void> {
    const { bytes } = await this.library.read(version.id);
    this.replace(this.format.parse(bytes), 'restore', bytes);
  }

  /** For the library: another tab has stored these bytes. */
  follow(bytes: Uint8Array): void {
    this.current.value = { content: this.format.parse(bytes), bytes, fingerprint: fingerprintOf(bytes) };
  }

  /** For the library: it has been emptied out of the bin. */
  forget(): void {
    this.isErased.value = true;
  }

  private keep(bytes: Uint8Array, reason: string | undefined): void {
    const { library, id, format } = this;
    if (!format.mostVersions || bytes.length === 0 || this.isErased.peek()) return;
    this.store();
    const fingerprint = fingerprintOf(bytes);
    const known = this.history().find((version) => version.fingerprint === fingerprint);
    const details = reason === undefined ? known?.details : { reason };
    const draft = { id: known?.id ?? versionId(id, fingerprint), name: known?.name ?? '', parent: id, details };
    library.add({ ...draft, kind: 'version' }, bytes);

    // Routine versions are counted apart, so that a program that writes all the time cannot push out the others.
    const origin = this.item.peek()?.origin;
    const alike = this.history().filter(
      (version) => version.fingerprint !== origin && !version.details?.reason === !details?.reason,
    );
    const surplus = alike.slice(format.mostVersions).map((version) => version.id);
    if (surplus.length > 0) library.erase(surplus).catch(() => undefined);
  }
}

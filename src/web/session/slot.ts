import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { fingerprintOf } from '../library/item.ts';
import type { Format, OpenFile } from '../library/open-file.ts';

/** Writes that are further apart than this belong to different SAVEs. */
const BETWEEN_SAVES_MICROSECONDS = 2e6;

/** A drive or the tape deck, on whichever machine is running. */
export interface Device<Content> {
  inside(): Content | undefined;
  insert(content: Content): void;
  /** Swaps what is inside for another form of the same disc or tape. */
  update(content: Content): void;
  eject(): void;
  protect?(isOn: boolean): void;
  /** The machine's clock, in microseconds. */
  now(): number;
  /** For a deck that has recorded while it was empty. */
  newFile(content: Content): OpenFile<Content>;
}

const fingerprints = new WeakMap<object, string>();

/** Equal for the same sectors or blocks, whichever form of file they came in. */
export function fingerprintOfContent<Content extends object>(format: Format<Content>, content: Content): string {
  const fingerprint = fingerprints.get(content) ?? fingerprintOf(format.write(content));
  fingerprints.set(content, fingerprint);
  return fingerprint;
}

export function holds<Content extends object>(file: OpenFile<Content>, content: Content): boolean {
  const own = file.content.peek();
  return own === content || fingerprintOfContent(file.format, own) === fingerprintOfContent(file.format, content);
}

/** Keeps a device and the file that is in it the same: the CPC's writes go to the file, and its changes to the CPC. */
export class Slot<Content extends object> {
  readonly format: Format<Content>;
  readonly file: ReadonlySignal<OpenFile<Content> | undefined>;
  private readonly chosen = signal<OpenFile<Content> | undefined>(undefined);
  private readonly device: Device<Content>;
  /** What each side held when they were last the same. */
  private ofDevice: Content | undefined;
  private ofFile: Content | undefined;
  private writtenAt = Number.NEGATIVE_INFINITY;

  constructor(format: Format<Content>, device: Device<Content>) {
    this.format = format;
    this.device = device;
    this.file = computed(() => this.chosen.value);
    effect(() => {
      const file = this.chosen.value;
      device.protect?.(file?.isProtected ?? false);
      if (file?.isDeleted.value) this.eject();
      else if (file && file.content.value !== this.ofFile) {
        device.update(file.content.value);
        this.settle(file);
      }
    });
  }

  /** Whether the CPC has written in the last moments, and may have more to write. */
  private get isBeingWritten(): boolean {
    const elapsed = this.device.now() - this.writtenAt;
    return elapsed >= 0 && elapsed < BETWEEN_SAVES_MICROSECONDS;
  }

  insert(file: OpenFile<Content>): void {
    this.device.insert(file.content.peek());
    this.settle(file);
  }

  eject(): void {
    this.device.eject();
    this.settle(undefined);
  }

  /** To be called after the machine has run. Each SAVE leaves what it found in the file's history. */
  keepChanges(): void {
    const content = this.device.inside();
    if (!content || content === this.ofDevice) return;
    const file = this.chosen.peek() ?? this.device.newFile(content);
    if (this.chosen.peek() && !this.isBeingWritten) file.checkpoint();
    this.ofDevice = content;
    this.ofFile = content;
    file.change(content);
    this.chosen.value = file;
    this.writtenAt = this.device.now();
  }

  /**
   * To be called when a state has brought back its own copy of `file`. The file is never taken back in time: if it
   * has changed since, the CPC is given it as it is now, and the state's copy is returned.
   */
  recognise(file: OpenFile<Content> | undefined): Content | undefined {
    const inside = this.device.inside();
    if (!file || file.isDeleted.peek()) {
      if (inside) this.device.eject();
      this.settle(undefined);
      return undefined;
    }
    const isOutdated = inside !== undefined && !holds(file, inside);
    if (isOutdated) this.device.update(file.content.peek());
    else if (!inside) this.device.insert(file.content.peek());
    this.settle(file);
    return isOutdated ? inside : undefined;
  }

  private settle(file: OpenFile<Content> | undefined): void {
    this.ofDevice = this.device.inside();
    this.ofFile = file?.content.peek();
    this.writtenAt = Number.NEGATIVE_INFINITY;
    this.device.protect?.(file?.details.peek().isProtected === true);
    this.chosen.value = file;
  }
}

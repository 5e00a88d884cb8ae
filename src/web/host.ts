import type { Signal } from '@preact/signals';
import type { Monitor } from '../machine/monitor.ts';
import type { Viewport } from './navigation.ts';
import type { GetStorage } from './settings.ts';

/** All that the services ask of the browser. browser-host.ts is the real one, and tests give their own. */
export interface Host {
  readonly storage: GetStorage;
  /** The browser's language tags, best first. */
  readonly languages: readonly string[];
  readonly viewport: Viewport;
  /** In another site's frame, with only the monitor and its keys. */
  readonly isEmbedded: boolean;
  /** Whether the browser has promised not to clear the library by itself. Undefined until it has answered. */
  readonly isPersistent: Signal<boolean | undefined>;
  fetch(address: string, options?: RequestInit): Promise<Response>;
  download(name: string, content: Uint8Array): void;
  /** Gives whether the text is on the clipboard. If not, it has been shown, after `request`, to be copied by hand. */
  copy(text: string, request: string): Promise<boolean>;
  /** The page's own address. */
  address(): string;
  /** A small picture of the monitor, as a `data:` address. */
  thumbnailOf(monitor: Monitor): string;
  /** Calls back before the browser next paints. */
  beforePaint(callback: () => void): void;
  /** The library has stored something, which other tabs should hear of. `hasWork` says that it is worth keeping. */
  announceStored(hasWork: boolean): void;
}

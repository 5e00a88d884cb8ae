import { signal } from '@preact/signals';
import { download } from './files.ts';
import type { Host } from './host.ts';
import { isEmbedded } from './links.ts';
import { thumbnailOf } from './pictures.ts';
import { focusScreen, SIDE_ID } from './ui/layout.ts';

/** `otherTabs` carries the news that the library has changed. */
export function createBrowserHost(otherTabs: BroadcastChannel): Host {
  const embedded = isEmbedded(location.href);
  const isPersistent = signal<boolean | undefined>(undefined);
  const noteAnswer = async (answer: Promise<boolean> | undefined): Promise<void> => {
    isPersistent.value = (await answer?.catch(() => false)) ?? false;
  };
  // Over plain http there is no `navigator.storage`.
  void noteAnswer(navigator.storage?.persisted());
  let hasAskedToPersist = false;

  return {
    storage: () => localStorage,
    languages: navigator.languages,
    isEmbedded: embedded,
    isPersistent,
    viewport: {
      revealPanel: () =>
        requestAnimationFrame(() => document.getElementById(SIDE_ID)?.scrollIntoView({ block: 'start' })),
      focusScreen,
      goToScreen(): void {
        // An embedded page takes neither the keyboard nor the view from its host unasked.
        if (embedded) return;
        focusScreen();
        scrollTo({ top: 0 });
      },
    },
    fetch: (address, options) => fetch(address, options),
    download,
    async copy(text, request): Promise<boolean> {
      try {
        await navigator.clipboard.writeText(text);
        return true;
      } catch {
        prompt(request, text);
        return false;
      }
    },
    address: () => location.href,
    thumbnailOf,
    beforePaint: (callback) => requestAnimationFrame(callback),
    announceStored(hasWork): void {
      otherTabs.postMessage('changed');
      // Or the browser may clear the library when it is short of room, or after a week away.
      if (hasWork && !hasAskedToPersist) void noteAnswer(navigator.storage?.persist());
      hasAskedToPersist ||= hasWork;
    },
  };
}

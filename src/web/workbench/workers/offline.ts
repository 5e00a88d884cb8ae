// The scan reader is fetched when a scan is first opened, and kept for use offline from then on.

/** The service worker answers from it: see config/vite.web.ts. */
const CACHE_NAME = 'patatrac-scan-reader';

/**
 * The service worker keeps what passes through it, but on a first visit it may not yet be there. This also throws out
 * the files of an earlier release.
 */
export async function keepForOffline(addresses: readonly string[]): Promise<void> {
  try {
    const cache = await caches.open(CACHE_NAME);
    const wanted = addresses.map((address) => new URL(address, location.href).href);
    const kept = (await cache.keys()).map(({ url }) => url);
    for (const address of kept) if (!wanted.includes(address)) await cache.delete(address);
    await cache.addAll(wanted.filter((address) => !kept.includes(address)));
  } catch {
    // The browser keeps nothing for this site, so they will be fetched again next time.
  }
}

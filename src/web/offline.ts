/** Long enough for the first view to have the network to itself. */
const HEAD_START_MS = 4000;

/** Has the service worker store the whole site. A new release takes over once every tab of the old one is closed. */
export function workOffline(): void {
  if (!import.meta.env.PROD) return;
  // Without a worker, as over plain http, the page simply needs the network.
  setTimeout(() => navigator.serviceWorker?.register('./sw.js').catch(() => undefined), HEAD_START_MS);
}

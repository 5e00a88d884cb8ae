/** Has the service worker store the whole site. A new release takes over once every tab of the old one is closed. */
export function workOffline(): void {
  if (!import.meta.env.PROD) return;
  // Without a worker, as over plain http, the page simply needs the network.
  navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
}

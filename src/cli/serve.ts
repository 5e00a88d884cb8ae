// Serves the built page on loopback. With a file, the page opens it, and again each time that it is saved.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import open from 'open';
import sirv from 'sirv';
import { isBundled } from './inputs.ts';
import { packagePath } from './package-files.ts';
import { type ServedFile, servedFile } from './served-file.ts';
import { print } from './terminal.ts';
import { UsageError } from './usage-error.ts';

export interface ServeOptions {
  readonly port: number;
  /** Whether any free port will do if that one is taken. */
  readonly anyPort: boolean;
  readonly opensBrowser: boolean;
}

const SITE = 'dist/web';
const PAGE = `${SITE}/index.html`;
const LOOPBACK = '127.0.0.1';
const SAVES_PATH = '/saves';
/** The page follows its link again whenever the fragment changes. */
const FOLLOW_SAVES = `<script>new EventSource('${SAVES_PATH}').onmessage = () => location.replace('#saved=' + Date.now());</script>`;

/** Another site could otherwise read the file, by pointing a name of its own at this machine. */
const isLocal = (request: IncomingMessage): boolean =>
  /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/.test(request.headers.host ?? '');

function reply(response: ServerResponse, status: number, type: string, body: string | Uint8Array): void {
  response
    .writeHead(status, { 'Content-Type': type, 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' })
    .end(body);
}

type Route = (response: ServerResponse) => void;

function routesFor(file: ServedFile, path: string): Record<string, Route> {
  const listeners = new Set<ServerResponse>();
  file.watch(() => {
    for (const listener of listeners) listener.write('data: saved\n\n');
  });
  const page = readFileSync(packagePath(PAGE), 'utf8').replace('</body>', `${FOLLOW_SAVES}</body>`);
  return {
    '/': (response) => reply(response, 200, 'text/html; charset=utf-8', page),
    [path]: (response) => reply(response, 200, 'application/octet-stream', file.read()),
    [SAVES_PATH]: (response) => {
      response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
      listeners.add(response.on('close', () => listeners.delete(response)));
    },
  };
}

export async function serve(file: string | undefined, { port, anyPort, opensBrowser }: ServeOptions): Promise<void> {
  const program = file !== undefined && isBundled(file) ? file : undefined;
  const own = file === undefined || program ? undefined : await servedFile(file);
  const path = `/file/${encodeURIComponent(own?.name ?? '')}`;
  const query = own !== undefined ? `?file=${encodeURIComponent(path)}` : program ? `?program=${program}` : '';

  if (!existsSync(packagePath(PAGE))) throw new UsageError('The page has not been built: run `npm run build` first.');
  const site = sirv(packagePath(SITE), { etag: true });
  // A service worker would go on serving its own copy of the page, which does not follow saves.
  const routes: Record<string, Route> = { '/sw.js': (response) => reply(response, 404, 'text/plain', 'Not found') };
  const server = createServer((request, response) => {
    const route = routes[(request.url ?? '').split('?')[0]];
    // HTTP lets a server send the whole file in place of a range. Nothing here needs one, and sirv trusts their bounds.
    request.headers.range = undefined;
    try {
      if (!isLocal(request)) reply(response, 403, 'text/plain', 'Only this machine is served.');
      else if (route instanceof Function) route(response);
      else site(request, response);
    } catch (error) {
      if (response.headersSent) response.destroy();
      else reply(response, 404, 'text/plain', (error as Error).message);
    }
  });
  const listen = (on: number): Promise<unknown> => once(server.listen(on, LOOPBACK), 'listening');
  await listen(port).catch(() => {
    if (!anyPort) throw new UsageError(`Port ${port} is taken or not allowed: choose another with --port.`);
    return listen(0);
  });
  if (own !== undefined) Object.assign(routes, routesFor(own, path));

  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${query}`;
  print(`Patatrac is at ${address}\n`);
  // With no browser to open, the address that was printed will do.
  if (opensBrowser) await open(address).catch(() => {});
}

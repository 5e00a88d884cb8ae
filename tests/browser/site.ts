// Serves the built site as a static host would: from a sub-path, with text compressed. Like a stock nginx, it does
// not know what an .mjs file is.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const BUILT_SITE = fileURLToPath(new URL('../../dist/web', import.meta.url));
const SUB_PATH = '/fans/cpc/';
const TEXT_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.txt': 'text/plain',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

const packed = new Map();

/** Each visit asks for the same files again. */
function compressed(content) {
  const key = createHash('sha1').update(content).digest('hex');
  if (!packed.has(key)) packed.set(key, gzipSync(content));
  return packed.get(key);
}

export async function serveSite() {
  /** More files to serve, by their path from the server's root. */
  const extras = new Map();
  /** Every answer, as { path, bytes }. */
  const log = [];
  /** Sent with every answer. */
  const headers = {};
  const find = (path) => {
    const file = join(BUILT_SITE, path.slice(SUB_PATH.length));
    return path.startsWith(SUB_PATH) && existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined;
  };
  const server = createServer((request, response) => {
    const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const content = extras.get(path) ?? find(path);
    if (!content) return response.writeHead(404).end();
    const type = TEXT_TYPES[extname(path)];
    const body = type ? compressed(content) : content;
    log.push({ path, bytes: body.length });
    const own = type
      ? { 'content-type': type, 'content-encoding': 'gzip' }
      : { 'content-type': 'application/octet-stream' };
    response.writeHead(200, { ...own, ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { origin, url: origin + SUB_PATH, extras, headers, log, close };
}

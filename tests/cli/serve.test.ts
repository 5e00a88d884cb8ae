import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { describeInBrowser } from '../browser/support.ts';
import { CLI, runCli, scratchFolder } from '../support/cli.ts';

const folder = scratchFolder();
const listing = join(folder, 'my game.bas');
let server;
let address;

beforeAll(async () => {
  writeFileSync(listing, '10 PRINT "first"\n');
  server = spawn(process.execPath, [CLI, 'serve', listing, '--port', '0']);
  const [line] = await once(server.stdout, 'data');
  address = new URL(/http\S+/.exec(line)[0]);
});
afterAll(() => server.kill());

const fetchText = async (path) => (await fetch(new URL(path, address))).text();

test('serves the page and the file on loopback, and tells of each save', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  expect(await fetchText(address.href)).toContain('<title>Patatrac</title>');
  const saves = (await fetch(new URL('/saves', address))).body.getReader();
  writeFileSync(listing, '10 PRINT "second"\n');
  expect(Buffer.from((await saves.read()).value).toString()).toContain('saved');
  await saves.cancel();
  expect(await fetchText(address.searchParams.get('file'))).toContain('second');
});

test('serves nothing else, and nobody else', async () => {
  const statusOf = async (path, host = address.host) => {
    const [response] = await once(
      get({ host: address.hostname, port: address.port, path, headers: { host } }),
      'response',
    );
    return response.resume().statusCode;
  };
  for (const path of ['/../../package.json', '/%2e%2e/cli/patatrac.js', '/file/other.bas'])
    expect(await statusOf(path)).toBe(404);
  expect(await statusOf('/', 'example.test')).toBe(403);
});

test.each(['bytes=50-10', 'bytes=-', 'bytes=99999999-', 'lines'])('goes on after a request for %s', async (range) => {
  const response = await fetch(new URL('/index.html', address), { headers: { range } });
  expect(await response.text()).toContain('<title>Patatrac</title>');
});

test('source is served as a snapshot, which is made again when a file that it includes is saved', async () => {
  writeFileSync(join(folder, 'main.asm'), ' org &4000\n ret\n include "data.asm"\n');
  writeFileSync(join(folder, 'data.asm'), ' db 1\n');
  const other = spawn(process.execPath, [CLI, 'serve', 'main.asm', '--port', '0'], { cwd: folder });
  onTestFinished(() => other.kill());
  const page = new URL(/http\S+/.exec((await once(other.stdout, 'data'))[0])[0]);
  const served = async () =>
    new Uint8Array(await (await fetch(new URL(page.searchParams.get('file'), page))).arrayBuffer())[0x4101];
  expect(await served()).toBe(1);
  const saves = (await fetch(new URL('/saves', page))).body.getReader();
  writeFileSync(join(folder, 'data.asm'), ' db nothing\n');
  expect(String((await once(other.stderr, 'data'))[0])).toContain('data.asm:1');
  writeFileSync(join(folder, 'data.asm'), ' db 2\n');
  await saves.read();
  await saves.cancel();
  expect(await served()).toBe(2);
});

test('a port that is taken is a clear error', () => {
  expect(runCli(folder, 'serve', '--port', address.port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is taken'),
  });
});

describeInBrowser('the served page', (browser) => {
  test('runs the listing again when it is saved', async () => {
    writeFileSync(listing, '10 PRINT "before";6*7\n');
    const visitor = await browser.visit(address.href);
    await visitor.sees('before 42');
    writeFileSync(listing, '10 PRINT "after";6*8\n');
    await visitor.sees('after 48');
  });
});

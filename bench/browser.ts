// The time to emulate a frame in Chromium, with its CPU slowed as a cheap phone's is.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { findChromium, QUIET_FLAGS, SOFTWARE_WEBGL } from '../scripts/chromium.ts';
import { SCROLLING_KEYS } from './machine.ts';
import { benchPage } from './page.ts';
import { printTable, ROOT } from './timing.ts';

const SLOWDOWN = 6;
/** The page is never fetched: each request is answered here. */
const ORIGIN = 'http://localhost';

/** The API with its libraries, as a user's bundler would join them. */
async function bundleApi(): Promise<string> {
  const lib = { entry: join(ROOT, 'dist/api/index.js'), formats: ['es' as const] };
  const rolldownOptions = { external: ['libarchive-wasm'], output: { codeSplitting: false, topLevelVar: false } };
  const built = await build({ configFile: false, logLevel: 'error', build: { lib, rolldownOptions, write: false } });
  return (built as Rolldown.RolldownOutput[])[0].output[0].code;
}

/** Runs in the page. Times 20 seconds of frames, after as many to warm up. */
const TIME_FRAMES = `async ({ file, keys }) => {
  const { Cpc } = await import('/api.js');
  const cpc = new Cpc();
  if (file) await cpc.open(Uint8Array.from(atob(file), (character) => character.charCodeAt(0)));
  cpc.type(keys);
  cpc.startSound(48000);
  const times = Array.from({ length: 2000 }, () => {
    const start = performance.now();
    cpc.runFrame();
    cpc.takeSound();
    return performance.now() - start;
  });
  if (cpc.stopped) throw new Error(cpc.stopped);
  return times.slice(1000).sort((left, right) => left - right);
}`;

async function benchFrames(browser: Browser, files: readonly string[]): Promise<void> {
  const workloads = [
    { name: 'scrolling text', keys: SCROLLING_KEYS },
    ...files.map((path) => ({ name: basename(path), keys: '', file: readFileSync(path, 'base64') })),
  ];
  const api = await bundleApi();
  const rows: string[][] = [];
  for (const workload of workloads) {
    const page = await browser.newPage();
    await page.route('**/*', (route) => {
      const { pathname } = new URL(route.request().url());
      if (pathname !== '/') return route.fulfill({ contentType: 'text/javascript', body: api });
      return route.fulfill({ contentType: 'text/html', body: '' });
    });
    await page.goto(ORIGIN);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const times: number[] = await page.evaluate(`(${TIME_FRAMES})(${JSON.stringify(workload)})`);
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    rows.push([workload.name, `${mean.toFixed(1)} ms`, `${times[Math.floor(times.length * 0.99)].toFixed(1)} ms`]);
    await page.close();
  }
  printTable([`a frame in Chromium, slowed ${SLOWDOWN} times`, 'mean', '99th percentile'], rows);
}

export async function benchBrowser(files: readonly string[]): Promise<void> {
  const executablePath = findChromium();
  if (!executablePath) {
    console.log('No Chromium is on PATH, so frames were not timed in a browser.\n');
    return;
  }
  const browser = await chromium.launch({ executablePath, args: [...QUIET_FLAGS, SOFTWARE_WEBGL] });
  try {
    await benchFrames(browser, files);
    await benchPage(browser, files);
  } finally {
    await browser.close();
  }
}

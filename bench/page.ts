// What the whole page costs in Chromium: emulation, rewind's states, sound, and showing the picture.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import type { Browser } from 'playwright-core';
import sirv from 'sirv';
import { SCROLLING_KEYS } from './machine.ts';
import { printTable, ROOT } from './timing.ts';

const WARM_UP_FRAMES = 250;
const TIMED_MS = 5000;

interface Workload {
  readonly name: string;
  readonly keys?: string;
  readonly path?: string;
  readonly isPaused?: boolean;
}

/** Runs in the page first. Each frame sends one message of sound, and each picture is uploaded or put once. */
const countCalls = (hasWebGl: boolean): string => `
  window.counts = { frames: 0, pictures: 0 };
  const count = ({ prototype }, method, name, isCounted = () => true) => {
    const real = prototype[method];
    prototype[method] = function (...values) {
      if (isCounted(...values)) counts[name]++;
      return real.apply(this, values);
    };
  };
  count(MessagePort, 'postMessage', 'frames', (message) => message instanceof Float32Array);
  count(WebGL2RenderingContext, 'texSubImage2D', 'pictures');
  count(CanvasRenderingContext2D, 'putImageData', 'pictures');
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === '2d' || ${hasWebGl} ? getContext.call(this, kind, ...rest) : null;
  };`;

async function timePage(browser: Browser, site: string, workload: Workload, hasWebGl: boolean): Promise<string[]> {
  const { name, keys, path, isPaused } = workload;
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: 'block' });
  await page.addInitScript(countCalls(hasWebGl));
  const link = new URLSearchParams({ input: keys ?? '', ...(path && { file: `given/${basename(path)}` }) });
  await page.route('**/given/*', (route) => route.fulfill({ path }));
  await page.goto(`${site}?${link}`);
  // Sound starts at the first gesture.
  await page.locator('.picture canvas').click();
  await page.waitForFunction(`counts.frames > ${WARM_UP_FRAMES}`, null, { polling: 500, timeout: 120_000 });
  if (isPaused) await page.keyboard.press('Pause');
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (): Promise<number[]> => {
    const { frames, pictures } = await page.evaluate<Record<string, number>>('counts');
    const { metrics } = await session.send('Performance.getMetrics');
    const metric = (wanted: string): number => metrics.find((each) => each.name === wanted)?.value ?? Number.NaN;
    return [metric('Timestamp'), 1000 * metric('ThreadTime'), frames, pictures];
  };
  const before = await read();
  await page.waitForTimeout(TIMED_MS);
  const [seconds, busy, frames, pictures] = (await read()).map((value, at) => value - before[at]);
  await page.close();
  return [
    name,
    hasWebGl ? 'WebGL' : 'plain',
    frames > 0 ? `${(busy / frames).toFixed(2)} ms` : '',
    `${(busy / seconds / 10).toFixed(1)}%`,
    (pictures / seconds).toFixed(0),
  ];
}

export async function benchPage(browser: Browser, files: readonly string[]): Promise<void> {
  const server = createServer(sirv(join(ROOT, 'dist/web')));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const moving = [
    { name: 'scrolling text', keys: SCROLLING_KEYS },
    ...files.map((path) => ({ name: basename(path), path })),
  ];
  const rows: string[][] = [];
  try {
    for (const workload of [{ name: 'paused', isPaused: true }, { name: 'the prompt' }])
      rows.push(await timePage(browser, site, workload, true));
    for (const workload of moving)
      for (const hasWebGl of [true, false]) rows.push(await timePage(browser, site, workload, hasWebGl));
  } finally {
    server.close();
  }
  printTable(["the page's main thread", 'picture', 'a frame', 'of one core', 'pictures a second'], rows);
}

import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { EXECUTABLES, launch } from './chromium.ts';

export { DESKTOP, PHONE } from './chromium.ts';
export { until } from './visitor.ts';

/** A suite that has a browser. `body` is given an object that will hold what `launch` gives. */
export function describeInBrowser(name, body, browserName = 'Chromium') {
  const executablePath = EXECUTABLES[browserName];
  if (!executablePath) console.warn(`There is no ${browserName} on PATH: "${name}" is skipped.`);
  describe.skipIf(!executablePath)(name, () => {
    const browser = {};
    beforeAll(async () => void Object.assign(browser, await launch(browserName)));
    afterEach(async () => expect(await browser.leave()).toEqual([]));
    afterAll(() => browser.close?.());
    body(browser);
  });
}

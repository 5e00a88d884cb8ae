import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, firefox } from 'playwright-core';
import { findChromium, QUIET_FLAGS, SOFTWARE_WEBGL } from '../../scripts/chromium.ts';
import { BUILT_SITE, serveSite } from './site.ts';
import { Visitor } from './visitor.ts';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

export const executablePath = findChromium();

export const EXECUTABLES = {
  Chromium: executablePath,
  Firefox: ['firefox-esr', 'firefox']
    .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync),
};

/** Playwright drives a stock Firefox through WebDriver BiDi. */
async function launchFirefox(executablePath) {
  const browser = await firefox.launch({ executablePath, channel: 'moz-firefox' });
  // It always sets a colour scheme, with a command that Firefox ESR does not have. The page has only one scheme.
  const session = browser._connection.toImpl(browser)._browserSession;
  const send = session.send.bind(session);
  session.send = (command, values) => (command === 'emulation.setMediaFeaturesOverride' ? {} : send(command, values));
  return browser;
}

const LAUNCHERS = {
  Chromium: (executablePath) => chromium.launch({ executablePath, args: [...QUIET_FLAGS, SOFTWARE_WEBGL] }),
  Firefox: launchFirefox,
};

function hideWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

/** Listens in on whatever is connected to the loudspeaker. */
function tapSound() {
  const { connect } = AudioNode.prototype;
  // A test that watches the page's timers is not to see this one.
  const { setInterval } = window;
  let loudest = 0;
  window.takeLoudness = () => {
    const found = loudest;
    loudest = 0;
    return found;
  };
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 8192 }));
      const samples = new Float32Array(analyser.fftSize);
      setInterval(() => {
        analyser.getFloatTimeDomainData(samples);
        loudest = Math.max(loudest, (Math.max(...samples) - Math.min(...samples)) / 2);
      }, 100);
    }
    return connect.call(this, target, ...rest);
  };
}

/** Notices go by themselves, and a slow test could miss one. */
function logNotices() {
  window.told = new Set();
  new MutationObserver(() => {
    for (const { textContent } of document.querySelectorAll('.notice p')) window.told.add(textContent);
  }).observe(document, { childList: true, subtree: true });
}

/** A browser, and the built site for it to visit. */
export async function launch(name = 'Chromium') {
  if (!existsSync(BUILT_SITE)) throw new Error('The site is not built: run `npm run build:web` first.');
  const site = await serveSite();
  const browser = await LAUNCHERS[name](EXECUTABLES[name]);
  const visitors = [];

  async function openTab(context, address) {
    const visitor = new Visitor(await context.newPage());
    visitors.push(visitor);
    await visitor.page.goto(new URL(address, site.url).href);
    return visitor;
  }

  return {
    site,

    /**
     * Opens an address, relative to the site, in a fresh profile. The options are Playwright's for a context, with
     * `webgl` (off unless asked for, being slow in software) and `before`, a function to run in the page first.
     */
    async visit(address = '', { webgl = false, before, ...options } = {}) {
      const context = await browser.newContext({ ...DESKTOP, locale: 'en-GB', serviceWorkers: 'block', ...options });
      for (const script of [tapSound, logNotices, !webgl && hideWebGl, before])
        if (script) await context.addInitScript(`{ const __name = (f) => f; (${script})(); }`);
      return openTab(context, address);
    },

    /** Another tab in a visitor's profile. */
    secondTab: (visitor, address = '') => openTab(visitor.page.context(), address),

    /** Closes every profile, and gives the pages' uncaught errors. */
    async leave() {
      for (const context of browser.contexts()) await context.close();
      return visitors.splice(0).flatMap(({ errors }) => errors);
    },

    async close() {
      await browser.close();
      await site.close();
    },
  };
}

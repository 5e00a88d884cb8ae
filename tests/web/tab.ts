// The page without a browser: the real services, over an IndexedDB and a localStorage in memory.
import 'fake-indexeddb/auto';
import { signal } from '@preact/signals';
import { IDBFactory, IDBObjectStore } from 'fake-indexeddb';
import { strToU8 } from 'fflate';
import { onTestFinished, vi } from 'vitest';
import { scriptOfText } from '../../src/emulator/key-script.ts';
import { listFiles } from '../../src/formats/amsdos/index.ts';
import { Database } from '../../src/web/library/database.ts';
import { DISC } from '../../src/web/library/volumes.ts';
import { createServices } from '../../src/web/services.ts';
import { discOf } from '../browser/samples.ts';

export const PAGE = 'https://example.org/cpc/';
const MOST_FRAMES = 3000;

export const TWO_DISCS = { 'Saga 1.dsk': discOf({ ONE: 'FIRST' }), 'Saga 2.dsk': discOf({ TWO: 'SECOND' }) };
export const GAME = { 'Game.dsk': discOf({ GAME: 'PLAYING' }) };
/** What to type to save a program under this name. */
export const saving = (name) => `10 REM ${name}\nSAVE"${name}"\n`;

export const namesOn = (disc) =>
  listFiles(disc)
    .map(({ name }) => name)
    .sort();

/** What the tabs of one browser share. Making one starts with empty storage. */
export class Profile {
  tabs = new Set();
  local = new Map();
  /** What the network has: bytes, or a function that gives a Response, by address. */
  site = new Map();
  /** Whether one tab's news reaches the others. A frozen tab hears none. */
  carriesNews = true;
  /** The name of the error with which the database's `put` or `get` fails, if it does. */
  failures = {};

  constructor() {
    globalThis.indexedDB = new IDBFactory();
    const profile = this;
    for (const method of ['put', 'get']) {
      IDBObjectStore.prototype[method].mockRestore?.();
      const real = IDBObjectStore.prototype[method];
      const spy = vi.spyOn(IDBObjectStore.prototype, method).mockImplementation(function (...values) {
        // A mock remembers its calls, and these hold whole discs.
        spy.mockClear();
        if (profile.failures[method]) throw new DOMException('The test says so.', profile.failures[method]);
        return real.apply(this, values);
      });
      onTestFinished(() => spy.mockRestore());
    }
  }

  /** Visits an address, relative to the page. */
  async open(address = '') {
    const tab = new Tab(this, new URL(address, PAGE).href);
    await tab.session.begin();
    await tab.session.followAddress(tab.address);
    await tab.session.lastMoment.ask();
    await tab.waits();
    return tab;
  }

  /** Waits until every tab has stored what it can, and has heard from the others. */
  async settle() {
    for (const tab of this.tabs) await tab.library.flush();
    if (this.carriesNews) for (const tab of this.tabs) await tab.library.refresh();
    for (const { session } of this.tabs) await session.scores.open();
  }
}

/** The services of one tab, with what a visitor can do in it. */
export class Tab {
  downloads = [];
  clipboard;
  isPasteWaiting = false;
  database = new Database();

  constructor(profile, address) {
    const { local, site } = profile;
    const storage = {
      getItem: (key) => local.get(key) ?? null,
      setItem: (key, value) => local.set(key, value),
      removeItem: (key) => local.delete(key),
    };
    const host = {
      storage: () => storage,
      languages: ['en-GB'],
      viewport: { revealPanel() {}, focusScreen() {}, goToScreen() {} },
      isEmbedded: false,
      isPersistent: signal(undefined),
      async fetch(url) {
        const found = site.get(url);
        return typeof found === 'function' ? found() : new Response(found, { status: found ? 200 : 404 });
      },
      download: (name, bytes) => this.downloads.push({ name, bytes }),
      copy: async (text) => {
        this.clipboard = text;
        return true;
      },
      address: () => address,
      thumbnailOf: () => 'data:image/png;base64,',
      beforePaint: queueMicrotask,
      announceStored() {},
    };
    Object.assign(this, { profile, address }, createServices(host, this.database));
    this.session.emulator.drawing = false;
    profile.tabs.add(this);
  }

  /** The notices on show, in the page's language. */
  get said() {
    return this.notices.shown.value.map(({ text }) => text(this.settings.text.value));
  }

  get screen() {
    return this.session.emulator.screenText().join('\n');
  }

  /** The names of what is in drive A, drive B and the deck. */
  get drives() {
    const { discs, tape } = this.session.drives.arrangement.value;
    return [...discs, tape].map((file) => file?.name.value);
  }

  /** The files that the CPC itself would find in a drive. */
  catalogue(unit = 0) {
    return namesOn(this.session.emulator.cpc.drives[unit].disc);
  }

  item(kind, name) {
    return this.library.ofKind(kind).find((item) => item.name === name);
  }

  disc(name) {
    return this.library.open(DISC, this.item('disc', name).id);
  }

  /** The library's discs, each with the names of its files. */
  async discs() {
    const discs = await Promise.all(this.library.ofKind('disc').map(({ id }) => this.library.open(DISC, id)));
    return discs.map(({ name, content }) => `${name.value}: ${namesOn(content.value).join(' ')}`.trim()).sort();
  }

  /** Runs the CPC until it is back at its prompt or has paused, or for `frames` at the most. */
  async waits(frames = MOST_FRAMES) {
    const { session } = this;
    // What is typed during a load waits for its end.
    const isDone = () => session.paused.value || (session.emulator.ready && !this.isPasteWaiting);
    for (let frame = 0; frame < frames && (frame < 8 || !isDone()); frame++) session.runFrames(1);
    await this.profile.settle();
  }

  /** Types text on the CPC, and waits for the prompt. A newline is RETURN. */
  async types(text, frames) {
    this.session.paste(scriptOfText(text));
    this.isPasteWaiting = true;
    this.session.keys.afterwards(() => {
      this.isPasteWaiting = false;
    });
    await this.waits(frames);
    this.isPasteWaiting = false;
  }

  /** Drops files, given as { name: bytes or text }. */
  async drops(files, frames) {
    const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
    await this.session.openFiles(Object.entries(files).map(([name, content]) => ({ name, bytes: bytesOf(content) })));
    await this.waits(frames);
  }

  async starts(kind, name, frames) {
    await this.session.openItem(this.item(kind, name).id);
    await this.waits(frames);
  }

  /** Presses a button of the latest notice that has it. */
  async presses(label) {
    const isIt = (action) => action.label(this.settings.text.value) === label;
    const notice = this.notices.shown.value.findLast(({ actions }) => actions.some(isIt));
    if (!notice) throw new Error(`No notice offers "${label}". The page says: ${this.said.join(' | ')}`);
    this.notices.dismiss(notice);
    await this.notices.attempt(notice.actions.find(isIt).run);
    await this.profile.settle();
  }

  /** Holds Rewind until `isFarEnough`, or the past runs out. */
  async rewinds(isFarEnough) {
    this.session.rewinding.value = true;
    while (this.session.clock.stepBack() && !isFarEnough());
    this.session.rewinding.value = false;
    await this.profile.settle();
  }

  /** As with Ctrl+W: the page has one last moment, and the database none. */
  close() {
    this.database.store = () => new Promise(() => undefined);
    this.session.lastMoment.keepAtOnce();
    this.database.close();
    this.profile.tabs.delete(this);
  }

  async reload() {
    this.close();
    return this.profile.open(this.address);
  }
}

/** A first visit. */
export const openTab = (address) => new Profile().open(address);

// Plays random sequences of what visitors do. After each step, every file that was ever saved can still be reached,
// and what the page shows is true. Set PATATRAC_SEQUENCES to play more of them.
import { strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { Random, randomBelow } from '../../src/common/random.ts';
import { writeDsk } from '../../src/formats/dsk/index.ts';
import { fingerprintOf } from '../../src/web/library/item.ts';
import { DISC } from '../../src/web/library/volumes.ts';
import { writeLink } from '../../src/web/links.ts';
import { deleteItem } from '../../src/web/session/deleting.ts';
import { erase, putFiles } from '../../src/web/session/disc-edits.ts';
import { restoreVersion } from '../../src/web/session/undo.ts';
import { discOf, printing } from '../browser/samples.ts';
import { namesOn, PAGE, Profile } from './tab.ts';

const SEQUENCES = Number(process.env.PATATRAC_SEQUENCES ?? 4);
const STEPS = 45;
/** Each prints its own name, by which the test knows what is really running. */
const DISCS = Object.fromEntries(['ALPHA', 'BRAVO', 'DELTA'].map((name) => [`${name}.dsk`, discOf({ DISC: name })]));
const LINKS = ['?file=ALPHA.dsk', writeLink({ listing: printing('QUIZ'), name: 'QUIZ' }, PAGE)];
const TITLES = /ALPHA|BRAVO|DELTA|QUIZ/;

class World {
  profile = new Profile();
  tabs = [];
  /** The name of each file that was saved, with the id of the disc that it was saved on. */
  saved = new Map();
  /** The discs that may exist: one more would be a duplicate. */
  discsMet = new Set();

  constructor(seed) {
    const { next } = new Random(seed);
    this.below = (limit) => randomBelow(next, limit);
    this.profile.site.set(`${PAGE}ALPHA.dsk`, DISCS['ALPHA.dsk']);
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  get isFailing() {
    return this.profile.failures.put !== undefined;
  }

  /** The page asks before it closes with something unstored, and this visitor then makes room first. */
  async leave(tab) {
    if (tab.library.isAtRisk) this.profile.failures = {};
    await this.profile.settle();
    tab.close();
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  async visit(address) {
    this.tabs.push(await this.profile.open(address));
  }
}

const inDriveA = (tab) => tab.session.drives.units[0].file.value;
const isWritable = (disc) => disc && !disc.isProtected && namesOn(disc.content.value).length < 40;

const ACTIONS = {
  async save(world, tab) {
    const disc = inDriveA(tab);
    if (!isWritable(disc)) return;
    const name = `F${world.saved.size}`;
    // A rewind may have left a line half typed, or a load half done.
    await tab.waits();
    await tab.types(`\nSAVE"${name}"\n`);
    expect(tab.catalogue()).toContain(`${name}.BAS`);
    world.saved.set(`${name}.BAS`, disc.id);
  },
  put(world, tab) {
    const disc = inDriveA(tab);
    if (!isWritable(disc)) return;
    const name = `F${world.saved.size}.TXT`;
    putFiles(tab.session, disc, [{ name, bytes: strToU8('A note.') }]);
    world.saved.set(name, disc.id);
  },
  erase(world, tab) {
    const disc = inDriveA(tab);
    const name = isWritable(disc) && world.pick(tab.catalogue().filter((each) => each !== 'DISC.BAS'));
    if (name) erase(tab.session, disc, { name, user: 0 });
  },
  drop(world, tab) {
    const entries = Object.entries(DISCS);
    return tab.drops(Object.fromEntries([world.pick(entries), world.pick(entries)]));
  },
  async start(world, tab) {
    const item = world.pick(tab.library.ofKind('disc').filter(({ name }) => `${name}.dsk` in DISCS));
    if (!item) return;
    await tab.session.openItem(item.id);
    await tab.waits();
  },
  async swap(world, tab) {
    const item = world.pick(tab.library.ofKind('disc'));
    if (world.below(2)) tab.session.drives.insertNext();
    else if (item) tab.session.drives.insert(world.below(2), await tab.library.open(DISC, item.id));
  },
  protect(_, tab) {
    inDriveA(tab)?.describe({ isProtected: !inDriveA(tab).isProtected });
  },
  async saveState(_, tab) {
    tab.notices.shown.value = [];
    await tab.session.saveState();
    const stored = await tab.database.read(tab.library.ofKind('state')[0].id);
    expect(tab.said.includes('The state is saved.')).toBe(stored !== undefined);
  },
  async resume(world, tab) {
    const item = world.pick(tab.library.ofKind('state'));
    if (item) await tab.session.openItem(item.id);
  },
  async rewind(world, tab) {
    let steps = world.below(40);
    await tab.rewinds(() => steps-- <= 0);
    await tab.waits();
  },
  async restore(world, tab) {
    const disc = inDriveA(tab);
    const version = isWritable(disc) && world.pick(disc.history());
    if (version) await restoreVersion(tab, disc, version);
  },
  delete(world, tab) {
    const item = world.pick([...tab.library.ofKind('disc'), ...tab.library.ofKind('state')]);
    if (item) deleteItem(tab.session, item);
  },
  /** Undo, or whatever else the latest notice offers about a file. */
  async answer(_, tab) {
    const labels = tab.notices.shown.value.flatMap(({ actions }) =>
      actions.map(({ label }) => label(tab.settings.text.value)),
    );
    const label = labels.findLast((each) => /Undo|Take it back|Restore the|Carry on/.test(each));
    if (label) await tab.presses(label);
  },
  async link(world, tab) {
    await world.leave(tab);
    const own = world.profile.local.get('patatrac.settings');
    await world.visit(world.pick(LINKS));
    expect(world.profile.local.get('patatrac.settings')).toBe(own);
  },
  async reload(world, tab) {
    const { discs, isLent } = tab.session.drives.arrangement.value;
    const isRemembered = world.tabs.length === 1 && !isLent && !world.hadOtherTab && discs[0]?.item.value;
    await world.leave(tab);
    await world.visit(isLent ? tab.address : '');
    if (isRemembered) expect(inDriveA(world.tabs[0]).id).toBe(discs[0].id);
    if (world.tabs.length === 1) world.hadOtherTab = false;
  },
  async otherTab(world, tab) {
    world.hadOtherTab = true;
    await (world.tabs.length === 1 ? world.visit() : world.leave(tab));
  },
  fail(world) {
    world.profile.failures.put = world.isFailing ? undefined : world.pick(['QuotaExceededError', 'UnknownError']);
  },
  async disconnect(_, tab) {
    (await tab.database.connection)?.close();
  },
};
const LOTS = [...Object.keys(ACTIONS), 'save', 'save', 'save', 'answer', 'answer'];

/** The files on a disc and in its history, whether it is in the library or in the bin. */
async function reachableOn({ library }, id, seen) {
  const forms = library.record(id) ? [library.record(id), ...library.childrenOf(id, 'version')] : [];
  const names = [];
  for (const form of forms) {
    if (!seen.has(form.fingerprint))
      seen.set(form.fingerprint, namesOn(DISC.parse((await library.read(form.id)).bytes)));
    names.push(...seen.get(form.fingerprint));
  }
  return names;
}

async function expectNothingLost(world, seen) {
  for (const [name, id] of world.saved) {
    const byTab = await Promise.all(world.tabs.map(async (tab) => (await reachableOn(tab, id, seen)).includes(name)));
    // What the browser refuses is only in the tab that made it.
    const isAllStored = world.tabs.every(({ library }) => !library.isAtRisk);
    expect(isAllStored ? !byTab.includes(false) : byTab.includes(true), `${name} can be reached`).toBe(true);
  }
}

async function expectTruth(world, tab) {
  const { session, library } = tab;
  const { discs } = session.drives.arrangement.value;
  for (const [unit, disc] of discs.entries()) {
    const drive = session.emulator.cpc.drives[unit];
    const [real, shown] = [drive.disc, disc?.content.value].map(
      (content) => content && fingerprintOf(writeDsk(content)),
    );
    expect([real, drive.writeProtected], 'the drive holds what the page shows').toEqual([
      shown,
      disc?.isProtected ?? false,
    ]);
    if (!disc) continue;
    expect([disc.isDeleted.value, disc.item.value?.fingerprint ?? disc.fingerprint]).toEqual([false, disc.fingerprint]);
  }
  expect(discs[0] === undefined || discs[0] !== discs[1]).toBe(true);
  expect(session.drives.nextDisc.value?.isDeleted.value).not.toBe(true);
  const running = TITLES.exec(tab.screen)?.[0];
  if (running) expect(session.program.value?.title, 'the title').toBe(running);

  const stored = new Map((await tab.database.list()).map((item) => [item.id, item]));
  for (const { id, fingerprint, name } of library.items.value) {
    if (stored.get(id)?.fingerprint !== fingerprint)
      expect(library.refused.value.has(id), `${name} is marked`).toBe(true);
  }
  expect(library.isAtRisk).toBe(library.refused.value.size > 0);
  if (!world.isFailing) expect(library.isAtRisk).toBe(false);
  for (const { id, name } of library.ofKind('disc'))
    expect(world.discsMet.has(id), `${name} is no duplicate`).toBe(true);
  expect(tab.said.join()).not.toMatch(/went wrong|failed/);
}

it.each(Array.from({ length: SEQUENCES }, (_, index) => index + 1))(
  'sequence %i loses nothing, and tells no lie',
  async (seed) => {
    const world = new World(1000 * seed);
    const seen = new Map();
    const played = [];
    await world.visit();
    try {
      for (let step = 0; step < STEPS; step++) {
        const [name, tab] = [world.pick(LOTS), world.pick(world.tabs)];
        played.push(`${name}@${world.tabs.indexOf(tab)}`);
        await ACTIONS[name](world, tab);
        await world.profile.settle();
        for (const each of world.tabs)
          for (const disc of each.session.drives.arrangement.value.discs) world.discsMet.add(disc?.id);
        for (const each of world.tabs) await expectTruth(world, each);
        await expectNothingLost(world, seen);
      }
    } catch (error) {
      error.message += `\nAfter: ${played.join(' ')}`;
      throw error;
    }
    expect(world.saved.size).toBeGreaterThan(0);
  },
);

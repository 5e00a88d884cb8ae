// The workbench without a browser.
import { proposeRepairs } from '../../../src/listing/repair/repair.ts';
import { Debugger } from '../../../src/web/debugger/debugger.ts';
import { UNSEEN_RUNS } from '../../../src/web/workbench/machine/unseen-runs.ts';
import { assembleText } from '../../../src/web/workbench/source/assemble-text.ts';
import { Workbench } from '../../../src/web/workbench/workbench.ts';
import { openTab } from '../tab.ts';

/** Opens a tab's workbench. After each wait of the tab's, the bench looks at the CPC as its timer would make it. */
export async function benchOf(tab, tools = {}) {
  const bench = await Workbench.open(
    tab,
    {
      isWide: () => true,
      isInView: () => true,
      proposeRepairs: async (text, isMisread) => proposeRepairs(text, isMisread),
      assemble: async (source, files) => assembleText(source, files),
      startMachine: () => UNSEEN_RUNS,
      ...tools,
    },
    new Debugger(tab),
  );
  const waits = tab.waits.bind(tab);
  tab.waits = async (frames) => {
    await waits(frames);
    bench.catchUp();
    await tab.profile.settle();
  };
  tab.navigation.showPanel('workbench');
  return bench;
}

/** Replaces the first `before` in the text, as the user would. */
export function edit({ buffer }, before, after) {
  const from = buffer.text.indexOf(before);
  if (from < 0) throw new Error(`The text has no ${before}.`);
  buffer.replace([{ from, to: from + before.length, insert: after }], 'input.type');
}

/** A first visit, with a text typed on the bench. */
export async function atBench(text = '', tools = {}) {
  const tab = await openTab();
  const bench = await benchOf(tab, tools);
  if (text) edit(bench, '', text);
  return { tab, bench };
}

export async function run(bench, frames) {
  await bench.runner.run();
  await bench.services.waits(frames);
}

/** The texts in a listing's history that were kept for a reason. */
export function versionsOf(file, reason) {
  const versions = file.history().filter(({ details }) => details?.reason === reason);
  return Promise.all(versions.map((version) => file.contentOf(version)));
}

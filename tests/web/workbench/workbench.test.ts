import { undo } from '@codemirror/commands';
import { expect, it, vi } from 'vitest';
import { writeLink } from '../../../src/web/links.ts';
import { commandOfKey } from '../../../src/web/workbench/bench-keys.ts';
import { breakpointsOf, toggleBreakpoint } from '../../../src/web/workbench/text/breakpoints.ts';
import { spotlight } from '../../../src/web/workbench/text/spotlight.ts';
import { openTab, PAGE, Tab } from '../tab.ts';
import { atBench, benchOf, edit, run, versionsOf } from './bench.ts';

const ASKING = '10 a=1:b=2\n20 INPUT n$\n30 PRINT "Hello ";n$\n';

const names = (tab) => tab.library.ofKind('listing').map(({ name }) => name);
const breakAt = ({ buffer }, text) => toggleBreakpoint(buffer, buffer.text.indexOf(text));

function lit({ buffer }) {
  const { from, to } = buffer.state.field(spotlight) ?? {};
  return buffer.text.slice(from ?? 0, to ?? 0);
}

async function reloaded(tab) {
  await tab.profile.settle();
  const next = await tab.reload();
  return { tab: next, bench: await benchOf(next) };
}

it('gives the keys to the CPC at each step, and never takes them back at a stop', async () => {
  const { tab, bench } = await atBench(ASKING);
  const view = { update() {}, setState() {}, focus: vi.fn() };
  bench.buffer.attach(view);
  breakAt(bench, '20');
  await run(bench);
  expect(lit(bench)).toBe('INPUT n$');

  const focusScreen = vi.spyOn(tab.host.viewport, 'focusScreen');
  await bench.runner.step('into');
  await tab.waits(20);
  expect([bench.runner.isStepping.value, focusScreen.mock.calls.length]).toEqual([true, 1]);
  await tab.types('Ada\n');
  expect(lit(bench)).toBe('PRINT "Hello ";n$');
  bench.runner.goOn();
  await tab.waits();
  expect(tab.screen).toContain('Hello Ada');
  expect([bench.buffer.text, view.focus.mock.calls]).toEqual([ASKING, []]);
});

it('steps into a program from the prompt', async () => {
  const { tab, bench } = await atBench(ASKING);
  await bench.runner.step('into');
  await tab.waits();
  expect(lit(bench)).toBe('a=1');
});

it('takes the function keys anywhere on the bench, and on the screen only while stopped', async () => {
  const { tab, bench } = await atBench(ASKING);
  const isTaken = (key, isOnScreen, more) => commandOfKey(bench, { key, ...more }, isOnScreen) !== undefined;
  expect([isTaken('F5', false), isTaken('F5', true), isTaken('F5', false, { ctrlKey: true })]).toEqual([
    true,
    false,
    false,
  ]);
  breakAt(bench, '20');
  await run(bench);
  expect([isTaken('F7', true), isTaken('F1', true)]).toEqual([true, false]);
  tab.navigation.showPanel('library');
  expect(isTaken('F5', false)).toBe(false);
});

it('keeps breakpoints with their listing, through edits and a reload', async () => {
  const first = await atBench(ASKING);
  breakAt(first.bench, 'b=2');
  breakAt(first.bench, '30');
  first.bench.renumber({ first: 100 });
  const file = first.bench.file.value;
  first.bench.startNew();
  expect(breakpointsOf(first.bench.buffer)).toEqual([]);
  first.bench.show(file);

  const { bench } = await reloaded(first.tab);
  expect(breakpointsOf(bench.buffer).map(({ line }) => line)).toEqual([100, 120]);
  await run(bench);
  expect(lit(bench)).toBe('b=2');
});

it('lights the statement of a run-time error, each time that it happens', async () => {
  const { tab, bench } = await atBench('10 a=-1\n20 CLS:PRINT SQR(a)\n');
  await run(bench);
  expect(bench.buffer.state.field(spotlight).caption()).toBe('Improper argument in 20');
  edit(bench, 'SQR', 'SQR');
  expect(lit(bench)).toBe('');
  await tab.types('run\n');
  expect(lit(bench)).toBe('PRINT SQR(a)');
});

it('reopens the last listing even if the bench is quicker to start than the library', async () => {
  const { tab } = await atBench(ASKING);
  await tab.profile.settle();
  expect((await benchOf(new Tab(tab.profile, PAGE))).buffer.text).toBe(ASKING);
});

it('leaves a deleted listing deleted', async () => {
  const { tab, bench } = await atBench(ASKING);
  await run(bench, 20);
  tab.library.remove(bench.file.value.id);
  await tab.waits(1);
  expect(bench.buffer.text).toBe('');
  edit(bench, '', '10 CLS\n');
  const after = await reloaded(tab);
  expect([after.bench.buffer.text, names(after.tab).length, after.tab.library.bin.value.length]).toEqual([
    '10 CLS\n',
    1,
    1,
  ]);
});

it('keeps a new name, whether it was given on the bench or in the library', async () => {
  const { tab, bench } = await atBench(ASKING);
  bench.rename(' Hello ');
  expect(names(tab)).toEqual(['Hello']);
  tab.library.describe(bench.file.value.id, { name: 'Greeting' });
  edit(bench, 'Hello', 'Hi');
  expect(names((await reloaded(tab)).tab)).toEqual(['Greeting']);
});

it('finds the edits to a link’s listing after a reload', async () => {
  const tab = await openTab(writeLink({ listing: '10 PRINT "one"\n', name: 'Shared' }, PAGE));
  edit(await benchOf(tab), 'one', 'two');
  const after = await reloaded(tab);
  expect([after.bench.buffer.text, names(after.tab)]).toEqual(['10 PRINT "two"\n', ['Shared']]);
});

it('follows another tab’s edits, and a restored version, with the breakpoints in place', async () => {
  const { tab, bench } = await atBench(ASKING);
  await tab.profile.settle();
  const other = await benchOf(await tab.profile.open());
  breakAt(bench, '30');
  other.file.value.checkpoint('restore');
  edit(other, '10 a', '5 CLS\n10 a');
  await tab.profile.settle();
  expect([bench.buffer.text, breakpointsOf(bench.buffer)]).toEqual([`5 CLS\n${ASKING}`, [{ line: 30 }]]);

  const file = bench.file.value;
  await file.restore(file.history().find(({ details }) => details?.reason));
  expect([bench.buffer.text, breakpointsOf(bench.buffer)]).toEqual([ASKING, [{ line: 30 }]]);
  undo({ state: bench.buffer.state, dispatch: (transaction) => bench.buffer.apply([transaction]) });
  expect(file.content.value).not.toBe(ASKING);
  expect(tab.said).toEqual([]);
});

it('shows what is set aside or respelt', async () => {
  const { bench } = await atBench('SQUARES, by a reader\n\n10 PRINT “Hi”\n');
  bench.buffer.checkNow();
  expect(bench.notes.value.map(({ code }) => code)).toEqual(['notBasic', 'respelt', 'respelt']);
});

it('reports the jumps to missing lines when it renumbers, and never aims one at a new line', async () => {
  const { tab, bench } = await atBench('1 GOTO 20\n2 END\n');
  bench.renumber({});
  expect([bench.buffer.text, tab.said]).toEqual([
    '1 GOTO 20\n2 END\n',
    [expect.stringContaining('Nothing was renumbered')],
  ]);
  bench.renumber({ first: 100 });
  expect([bench.buffer.text, tab.said.at(-1)]).toEqual([
    '100 GOTO 20\n110 END\n',
    'Line 20 is missing, so the jumps to it keep their number.',
  ]);
});

it('asks where two readings stand, and keeps the question in its place as the text is edited', async () => {
  const { bench } = await atBench();
  bench.buffer.insert('10 FOR I=1 TO 9\n20 LOCATE l,I\n30 NEXT\n', 'input.paste');
  await vi.waitFor(() => expect(bench.pane.value).toBe('repairs'), 30_000);
  edit(bench, '', '5 CLS\n');
  const [question] = bench.repairs.questions.value;
  expect(question.choices.map(({ label }) => label)).toEqual(['1', 'I']);
  bench.repairs.answer(question, question.choices[1]);
  expect([bench.buffer.text, bench.repairs.questions.value]).toEqual([expect.stringContaining('20 LOCATE I,I'), []]);
});

it('offers repairs for a pasted text, and keeps what they replace', async () => {
  const damaged = '10 MODE l\n2O FORi=1TO3:PRINT i:NEXT\n';
  const { bench } = await atBench();
  bench.buffer.insert(damaged, 'input.paste');
  await vi.waitFor(() => expect(bench.pane.value).toBe('repairs'), 30_000);
  bench.repairs.accept(bench.repairs.changes.value);
  expect(bench.buffer.text).toBe('10 MODE 1\n20 FOR i=1 TO 3:PRINT i:NEXT\n');
  expect(await versionsOf(bench.file.value, 'beforeRepairs')).toEqual([damaged]);
});

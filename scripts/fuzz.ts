// Feeds damaged files and random code to the parsers and the machine. See docs/contributing/testing.md.
import { parseArgs } from 'node:util';
import { attempt } from './fuzz/attempt.ts';
import { TARGETS } from './fuzz/targets.ts';
import './use-compiled-loops.ts';

const STACK_LINES = 5;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: 'string', default: '10' }, seed: { type: 'string', default: '1' } },
});

function fuzz(target: string): void {
  const end = performance.now() + Number(flags.seconds) * 1000;
  const places = new Set<string>();
  let [inputs, refusals, faults] = [0, 0, 0];
  do {
    const seed = Number(flags.seed) + inputs++;
    const { refused, fault } = attempt(target, seed);
    if (refused) refusals++;
    if (fault === undefined) continue;
    faults++;
    const stack = fault.split('\n').filter((line) => /Error|^ +at /.test(line));
    const place = stack.find((line) => line.includes('/src/')) ?? stack[0];
    if (!places.has(place)) console.log([`--- ${target}, seed ${seed}`, ...stack.slice(0, STACK_LINES)].join('\n'));
    places.add(place);
  } while (performance.now() < end);
  const share = Math.round((100 * refusals) / inputs);
  const megabytes = Math.round(process.memoryUsage().rss / 2 ** 20);
  console.log(`${target}: ${inputs} inputs, ${share}% refused, ${faults} faults, ${megabytes} MB`);
  if (faults > 0) process.exitCode = 1;
}

const unknown = positionals.find((target) => !(target in TARGETS));
if (unknown) throw new Error(`There is no target ${unknown}: choose among ${Object.keys(TARGETS).join(', ')}.`);
for (const target of positionals.length > 0 ? positionals : Object.keys(TARGETS)) fuzz(target);

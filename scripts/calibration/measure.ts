import type { EmulatorOptions } from '../../src/emulator/emulator.ts';
import type { EditionName } from '../../src/firmware/editions.ts';
import type { Measurement } from './fit.ts';
import { Stopwatch, type Trial } from './stopwatch.ts';
import type { Figure } from './tables.ts';

function timesOf(watch: Stopwatch, trial: Trial): ReturnType<Trial> {
  watch.reset();
  return trial(watch);
}

/**
 * Times the trials on Amstrad's ROMs and on ours. Then it raises each figure in turn by `nudge`, and times again the trials that
 * read it, which shows how many times each measurement is charged that cost.
 */
export function measure(
  trials: readonly Trial[],
  figures: readonly Figure[],
  nudge: number,
  options: EmulatorOptions & { readonly model: EditionName },
): Measurement[] {
  const ours = { ...options, roms: undefined };
  const figuresReadBy = <Result>(action: () => Result): [Result, Set<Figure>] => {
    for (const figure of figures) figure.wasRead = false;
    return [action(), new Set(figures.filter(({ wasRead }) => wasRead))];
  };

  const real = new Stopwatch(options);
  const [watch, readAtStart] = figuresReadBy(() => new Stopwatch(ours));
  const results = trials.map((trial) => {
    const wanted = timesOf(real, trial);
    const [times, read] = figuresReadBy(() => timesOf(watch, trial));
    const measurements = times.map(([name, time], at) => ({
      name: `${options.model}: ${name}`,
      wanted: wanted[at][1],
      time,
      counts: new Map<number, number>(),
    }));
    return { trial, read, measurements };
  });

  for (const [index, figure] of figures.entries()) {
    const affected = results.filter(({ read }) => read.has(figure) || readAtStart.has(figure));
    if (affected.length === 0) continue;
    figure.value += nudge;
    const nudged = new Stopwatch(ours);
    for (const { trial, measurements } of affected) {
      for (const [at, [, time]] of timesOf(nudged, trial).entries()) {
        const { time: before, counts } = measurements[at];
        const count = Math.round((time - before) / nudge);
        if (count !== 0) counts.set(index, count);
      }
    }
    figure.value -= nudge;
  }
  return results.flatMap(({ measurements }) => measurements);
}

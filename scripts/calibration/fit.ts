// Finds the costs that bring our times nearest to Amstrad's. Our time is a sum of costs, so the problem is linear.

export interface Measurement {
  readonly name: string;
  /** Amstrad's time, and ours with the costs as they stand. */
  readonly wanted: number;
  readonly time: number;
  /** By the number of a cost, how many times it is charged. */
  readonly counts: Map<number, number>;
}

/** A relative error well beyond this counts for less, since the costs cannot describe everything that a ROM does. */
const OUTLIER = 0.08;
/** Doubling a cost is as bad as an error of this much in one measurement. It settles what no measurement tells apart. */
const RELUCTANCE = 0.05;
/** Costs up to this are rounded first, since half a microsecond of them matters, and the rest make up for that. */
const SMALL = 50;
const [ROUNDS, SWEEPS] = [6, 300];

/** The relative error of each measurement, had the costs these changes. */
export function errorsOf(measurements: readonly Measurement[], changes: readonly number[] = []): number[] {
  return measurements.map(({ wanted, time, counts }) => {
    let total = time;
    for (const [index, count] of counts) total += count * (changes[index] ?? 0);
    return total / wanted - 1;
  });
}

/** What the fit makes least: Cauchy's loss, which is the sum of squares for small errors. */
export function lossOf(errors: readonly number[]): number {
  return errors.reduce((sum, error) => sum + Math.log1p((error / OUTLIER) ** 2), 0);
}

/** Gives a whole change for each cost, none of which becomes negative. It is reweighted least squares, a cost at a time. */
export function fitCosts(costs: readonly number[], measurements: readonly Measurement[]): number[] {
  const changes = costs.map(() => 0);
  const columns = costs.map((): [row: number, slope: number][] => []);
  for (const [row, { wanted, counts }] of measurements.entries()) {
    for (const [index, count] of counts) columns[index].push([row, count / wanted]);
  }

  const descend = (isFree: (index: number) => boolean): void => {
    for (let round = 0; round < ROUNDS; round++) {
      const errors = errorsOf(measurements, changes);
      const weights = errors.map((error) => 1 / (1 + (error / OUTLIER) ** 2));
      for (let sweep = 0; sweep < SWEEPS; sweep++) {
        for (const [index, column] of columns.entries()) {
          if (!isFree(index)) continue;
          let curvature = (RELUCTANCE / (costs[index] + SMALL)) ** 2;
          let gradient = curvature * changes[index];
          for (const [row, slope] of column) {
            gradient += weights[row] * slope * errors[row];
            curvature += weights[row] * slope * slope;
          }
          const step = Math.max(-gradient / curvature, -costs[index] - changes[index]);
          changes[index] += step;
          for (const [row, slope] of column) errors[row] += slope * step;
        }
      }
    }
  };

  descend(() => true);
  const isLarge = costs.map((cost, index) => cost + changes[index] > SMALL);
  for (const [index, change] of changes.entries()) if (!isLarge[index]) changes[index] = Math.round(change);
  descend((index) => isLarge[index]);
  return changes.map((change) => Math.round(change) + 0);
}

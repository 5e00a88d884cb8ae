import type { AssembledLine } from '../../../assembler/program.ts';

/** `time` is in microseconds: `2/3` is with no jump taken and with every one taken. Data has none. */
export function costOf(lines: readonly AssembledLine[]): { bytes: number; time: string } {
  const total = (of: (line: AssembledLine) => number | undefined): number =>
    lines.reduce((sum, line) => sum + (of(line) ?? 0), 0);
  const straight = total((line) => line.microseconds);
  const taken = total((line) => line.microsecondsIfTaken ?? line.microseconds);
  const time = taken === straight ? String(straight || '') : `${straight}/${taken}`;
  return { bytes: total((line) => line.bytes.length), time };
}

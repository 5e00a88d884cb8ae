// The breakpoints and watchpoints that the user has set, as they are remembered between visits.
import * as v from 'valibot';

export const STOP_KINDS = ['execute', 'write', 'read', 'output', 'input'] as const;

const STOP = v.object({
  kind: v.picklist(STOP_KINDS),
  address: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(0xffff)),
  /** How many addresses a watchpoint covers. */
  length: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(0x10000))),
  condition: v.optional(v.string()),
  /** The label that it was set after, and how far after, so that it can follow code that is assembled again. */
  label: v.optional(v.tuple([v.string(), v.number()])),
});

export type Stop = v.InferOutput<typeof STOP>;

const STORED = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(STOP)), []);

export function parseStops(stored: string, symbols: ReadonlyMap<string, number>): Stop[] {
  return v.parse(STORED, stored).map((stop) => {
    const place = stop.label && symbols.get(stop.label[0]);
    return stop.label && place !== undefined ? { ...stop, address: (place + stop.label[1]) & 0xffff } : stop;
  });
}

export const isSameStop = (one: Stop, other: Stop): boolean => one.kind === other.kind && one.address === other.address;

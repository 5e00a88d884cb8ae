// A tape from a recording of a cassette. If a record does not come out whole, the sound is listened to in other ways,
// and each record is taken from the way that gave most of it.
import { DATA_SYNC, HEADER_SYNC } from '../cdt/records.ts';
import type { Tape } from '../cdt/tape.ts';
import { badFile } from '../problems.ts';
import { findEdges, type Listening, loudnessOf } from './find-edges.ts';
import { type FoundRecord, findRecords } from './find-records.ts';
import { type Sound, soundOfWav } from './read-wav.ts';
import { LONGEST_RECORDING, type Signal } from './signal.ts';
import { tapeOfSignal } from './tape-of-signal.ts';

/** The first suits any speed. The next two are for hiss at 2,000 and 1,000 baud, and the last for a worn tape that fades. */
const WAYS = [
  { smoothing: 60e-6, silence: 0.1 },
  { smoothing: 150e-6, silence: 0.1 },
  { smoothing: 300e-6, silence: 0.1 },
  { smoothing: 110e-6, silence: 0.02 },
];
/** A second channel is worth hearing if it is at least this loud beside the first. */
const QUIETEST_CHANNEL = 0.05;

/** The two channels of a cassette are often out of step, so they are heard apart, and never mixed. */
function waysToListen(sound: Sound): Listening[] {
  const channels = Array.from({ length: Math.min(sound.channels, 2) }, (_, channel) => ({
    channel,
    loudness: loudnessOf(sound, channel),
  })).sort((first, second) => second.loudness - first.loudness);
  const heard = channels.filter(({ loudness }) => loudness >= QUIETEST_CHANNEL * channels[0].loudness);
  return WAYS.flatMap((way) => heard.map(({ channel }) => ({ ...way, channel })));
}

const worthOf = ({ bytes, isWhole }: FoundRecord): number => bytes.length + Number(isWhole);

/** Of records that were heard at the same time, the better one stays. */
function merge(kept: readonly FoundRecord[], more: readonly FoundRecord[]): FoundRecord[] {
  const merged: FoundRecord[] = [];
  for (const record of [...kept, ...more].sort((first, second) => first.to - second.to)) {
    const last = merged.at(-1);
    const overlap = last ? last.to - record.from : 0;
    if (!last || overlap < 16 * record.oneBit) merged.push(record);
    else if (worthOf(record) > worthOf(last) || (worthOf(record) === worthOf(last) && kept.includes(record))) {
      merged[merged.length - 1] = record;
    }
  }
  return merged;
}

export function parseWav(file: Uint8Array): Tape {
  const sound = soundOfWav(file);
  if (sound.length / sound.rate > LONGEST_RECORDING) throw badFile('audio.tooLong');
  let records: FoundRecord[] = [];
  const leaderEnds: number[] = [];
  let best: { signal: Signal; worth: number } | undefined;
  for (const listening of waysToListen(sound)) {
    const signal = findEdges(sound, listening);
    const found = findRecords(signal);
    const worth = found.records.filter(({ isWhole }) => isWhole).length + Number(found.leaderEnds.length > 0);
    // The pulses for a custom loader come from the way that suited the tape best.
    if (!best || worth > best.worth) best = { signal, worth };
    records = merge(records, found.records);
    for (const time of found.leaderEnds) leaderEnds.push(time);
    if (isAllHeard(records, leaderEnds)) break;
  }
  return tapeOfSignal((best as { signal: Signal }).signal, { records, leaderEnds });
}

/** Whether every leader has led to a whole record, and every header has its data. */
function isAllHeard(records: readonly FoundRecord[], leaderEnds: readonly number[]): boolean {
  const isPaired = records.every(({ bytes }, index) => bytes[0] === (index % 2 === 0 ? HEADER_SYNC : DATA_SYNC));
  const isExplained = (time: number): boolean =>
    records.some(({ from, to, isWhole }) => isWhole && time >= from && time <= to);
  return records.length > 0 && records.length % 2 === 0 && isPaired && leaderEnds.every(isExplained);
}

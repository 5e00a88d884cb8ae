// Makes a tape of a signal. The firmware's records become clean blocks. All else stays as pulses, for custom loaders.
import { zlibSync } from 'fflate';
import { BLOCK, pauseBlock, type Tape, type TapeBlock, TICKS_PER_SECOND, turboBlock } from '../cdt/tape.ts';
import { concatenate, writeNumber } from '../little-endian.ts';
import { badFile } from '../problems.ts';
import type { Findings, FoundRecord } from './find-records.ts';
import { edgeAt, type Signal } from './signal.ts';

/** Fewer pulses than this between two records are only the clicks of the motor. */
const FEWEST_PULSES = 64;
const MOST_PULSES_IN_BLOCK = 1 << 18;
/** Pulses are kept to 10 µs, so that most take one byte. */
const PULSE_RATE = 100_000;
const ZLIB = 2;
const LONGEST_PAUSE = 0xffff;

const levelBlock = (level: number): TapeBlock => ({ id: BLOCK.setLevel, body: Uint8Array.of(1, 0, 0, 0, level) });

function recordBlocks({ firstLevel, leaderPulses, oneBit, bytes }: FoundRecord): TapeBlock[] {
  const zeroPulse = Math.round((oneBit * TICKS_PER_SECOND) / 4);
  const pulses = { leaderPulse: 2 * zeroPulse, syncPulses: [zeroPulse, zeroPulse], zeroPulse, onePulse: 2 * zeroPulse };
  return [
    levelBlock(firstLevel),
    turboBlock({ ...pulses, leaderPulses, bitsInLastByte: 8, pauseMilliseconds: 0, bytes }),
  ];
}

function pulseBlock(edges: Float64Array): TapeBlock {
  const runs = new Uint8Array(5 * edges.length);
  let size = 0;
  for (let at = 1; at < edges.length; at++) {
    const samples = Math.max(1, Math.round(edges[at] * PULSE_RATE) - Math.round(edges[at - 1] * PULSE_RATE));
    if (samples > 0xff) writeNumber(runs, size + 1, 4, samples);
    else runs[size] = samples;
    size += samples > 0xff ? 5 : 1;
  }
  const packed = zlibSync(runs.subarray(0, size), { level: 3 });
  const head = new Uint8Array(14);
  writeNumber(head, 0, 4, head.length - 4 + packed.length);
  writeNumber(head, 6, 3, PULSE_RATE);
  head[9] = ZLIB;
  writeNumber(head, 10, 4, edges.length - 1);
  return { id: BLOCK.cswRecording, body: concatenate([head, packed]) };
}

/** What lies between two records. */
function blocksBetween(signal: Signal, from: number, to: number, mayHoldData: boolean): TapeBlock[] {
  const [first, last] = [edgeAt(signal, from), edgeAt(signal, to)];
  if (!mayHoldData || last - first < FEWEST_PULSES) {
    const milliseconds = Math.max(1, Math.round(1000 * (to - from)));
    return Array.from({ length: Math.ceil(milliseconds / LONGEST_PAUSE) }, (_, index) =>
      pauseBlock(milliseconds - index * LONGEST_PAUSE),
    );
  }
  const blocks = [levelBlock(signal.firstLevel ^ (first & 1))];
  for (let at = first; at < last; at += MOST_PULSES_IN_BLOCK) {
    blocks.push(pulseBlock(signal.edges.subarray(at, Math.min(at + MOST_PULSES_IN_BLOCK, last) + 1)));
  }
  return blocks;
}

export function tapeOfSignal(signal: Signal, { records, leaderEnds }: Findings): Tape {
  if (leaderEnds.length === 0) throw badFile('audio.noSignal');
  const blocks: TapeBlock[] = [];
  let previous: FoundRecord | undefined;
  for (const record of [...records, undefined]) {
    const [from, to] = [previous?.to ?? 0, record?.from ?? signal.edges[signal.edges.length - 1]];
    // Nothing can be loaded from hiss alone, so it is left out where no leader or faulty record goes before it.
    const mayHoldData = previous?.isWhole === false || leaderEnds.some((time) => time > from && time <= to);
    blocks.push(...blocksBetween(signal, from, to, mayHoldData), ...(record ? recordBlocks(record) : []));
    previous = record;
  }
  return { blocks };
}

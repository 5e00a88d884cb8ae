import { type Message, messagesOf, type Values } from '../../common/messages.ts';
import { textOfBytes } from '../byte-text.ts';
import { FILE_PROBLEMS } from '../problems.ts';
import { playOrderOf } from './play-order.ts';
import { ticksOf } from './pulses.ts';
import { DATA_SYNC, HEADER_SYNC, printable, recordOf, TAPE_NAME_LENGTH, tapeNameOf } from './records.ts';
import { BLOCK, dataOf, type Tape, type TapeBlock, TICKS_PER_SECOND } from './tape.ts';

export interface TapeEntry {
  /** What to give the deck's `seek` to get here. */
  readonly position: number;
  /** From the start of the tape. */
  readonly seconds: number;
  /** In English. With a code, it can be translated as an error is. */
  readonly label: string;
  readonly code: string | undefined;
  readonly values: Values;
}

const blockSeconds = new WeakMap<TapeBlock, number>();
const startTimes = new WeakMap<Tape, readonly number[]>();

/** In seconds. */
export function durationOf(block: TapeBlock): number {
  const seconds = blockSeconds.get(block) ?? ticksOf(block) / TICKS_PER_SECOND;
  blockSeconds.set(block, seconds);
  return seconds;
}

/** When each position in the play order is reached, in seconds. One more, at the end, gives the tape's length. */
export function startTimesOf(tape: Tape): readonly number[] {
  let times = startTimes.get(tape);
  if (!times) {
    let time = 0;
    const ends = playOrderOf(tape).map((index) => {
      time += durationOf(tape.blocks[index]);
      return time;
    });
    times = [0, ...ends];
    startTimes.set(tape, times);
  }
  return times;
}

/** Whether the first thing to be heard from this position is the header of one of the firmware's blocks. */
export function isHeaderNext(tape: Tape, position: number): boolean {
  const next = playOrderOf(tape).find((index, at) => at >= position && durationOf(tape.blocks[index]) > 0);
  return next !== undefined && recordOf(tape.blocks[next])?.sync === HEADER_SYNC;
}

/** The places on a tape that a person might wind to. A group counts as one, and so does a run of bare pulses. */
export function listBlocks(tape: Tape): TapeEntry[] {
  const times = startTimesOf(tape);
  const entries: TapeEntry[] = [];
  let inGroup = false;
  playOrderOf(tape).forEach((index, position) => {
    const block = tape.blocks[index];
    const label = inGroup ? undefined : labelOf(block);
    if (block.id === BLOCK.groupStart || block.id === BLOCK.groupEnd) inGroup = block.id === BLOCK.groupStart;
    if (!label?.message || (label.code === 'tape.signal' && entries.at(-1)?.code === label.code)) return;
    entries.push({
      position,
      seconds: times[position],
      label: label.message,
      code: label.code,
      values: label.values ?? {},
    });
  });
  return entries;
}

const messageOf = messagesOf(FILE_PROBLEMS);

/** The tape's own words have no code. */
function labelOf(block: TapeBlock): Partial<Message> | undefined {
  const data = dataOf(block);
  const record = recordOf(block);
  if (record?.sync === HEADER_SYNC) {
    const values = { name: printable(tapeNameOf(record.content)), block: record.content[TAPE_NAME_LENGTH] };
    return messageOf(values.name ? 'tape.header' : 'tape.unnamedHeader', values);
  }
  if (record?.sync === DATA_SYNC) return messageOf('tape.data', { length: record.content.length });
  if (data) return messageOf('tape.customData', { length: data.bytes.length });
  const textFrom = (start: number): string => printable(textOfBytes(block.body.subarray(start)));
  if (block.id === BLOCK.groupStart) return textFrom(1) ? { message: textFrom(1) } : messageOf('tape.group');
  if (block.id === BLOCK.text) return { message: textFrom(1) };
  if (block.id === BLOCK.message) return { message: textFrom(2) };
  return block.id >= BLOCK.tone && block.id <= BLOCK.generalisedData ? messageOf('tape.signal') : undefined;
}

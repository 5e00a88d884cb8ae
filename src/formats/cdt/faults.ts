// Which of the firmware's blocks on a tape cannot be loaded, for someone who is rescuing a cassette.
import { type Message, messagesOf } from '../../common/messages.ts';
import { HEADER } from '../amsdos/header.ts';
import { readNumber } from '../little-endian.ts';
import { FILE_PROBLEMS } from '../problems.ts';
import { DATA_SYNC, HEADER_SYNC, printable, recordOf, tapeNameOf } from './records.ts';
import type { Tape } from './tape.ts';

const messageOf = messagesOf(FILE_PROBLEMS);

/** Blocks whose data is faulty, and those that are missing between two others of the same file. */
export function listFaults(tape: Tape): Message[] {
  const records = tape.blocks.flatMap((block) => recordOf(block) ?? []);
  const faults: Message[] = [];
  let expected: { name: string; block: number } | undefined;
  records.forEach(({ sync, content: header }, index) => {
    if (sync !== HEADER_SYNC) return;
    const [name, block] = [printable(tapeNameOf(header)), header[HEADER.blockNumber]];
    if (expected?.name === name && expected.block < block) faults.push(messageOf('tape.faultyBlock', expected));
    const data = records[index + 1];
    const isWhole = data?.sync === DATA_SYNC && data.content.length >= readNumber(header, HEADER.blockLength, 2);
    if (!isWhole) faults.push(messageOf('tape.faultyBlock', { name, block }));
    expected = header[HEADER.lastBlock] ? undefined : { name, block: block + 1 };
  });
  return faults;
}

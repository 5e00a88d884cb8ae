// The decisions in reading a file from tape. roms/os/cassette.asm strings them together with records and messages.

import { HEADER } from '../../formats/amsdos/header.ts';
import { textOfBytes } from '../../formats/byte-text.ts';
import {
  DATA_SYNC,
  HEADER_SYNC,
  TAPE_BLOCK_SIZE,
  TAPE_HEADER_SIZE,
  TAPE_NAME_LENGTH,
} from '../../formats/cdt/records.ts';
import { ENTRY } from '../entries.ts';
import type { System, Traps } from '../system.ts';
import { TAPE_MESSAGE, upperCase } from './messages.ts';
import { fail, succeed } from './outcome.ts';
import { type CassetteStream, readBytes, writeBytes } from './stream.ts';
import { CASSETTE_VARIABLES, FILE_ERROR, RECORD_ERROR } from './variables.ts';

/** The places where the Z80 can be sent once a header has been read, in the order in which they follow the trap. */
const [CARRY_ON, TRY_AGAIN, GIVE_UP] = [0, 1, 2];
const CHARACTER_TIME = 80;

export function readingTraps(system: System, input: CassetteStream): Traps {
  const { cpu, memory } = system;
  const { foundHeader, messagesOff } = CASSETTE_VARIABLES[system.edition];
  const { states } = input;
  const found = (field: number): number => memory.peek(foundHeader + field);
  const foundLength = (): number => memory.peekWord(foundHeader + HEADER.blockLength);
  const nameAt = (address: number): string => upperCase(textOfBytes(readBytes(memory, address, TAPE_NAME_LENGTH)));

  /** The messages go in B and C. */
  function decide(place: number, message: number, further: number = TAPE_MESSAGE.NO_MESSAGE): void {
    cpu.b = message;
    cpu.c = further;
    system.branch(place);
  }

  function recordFailed(): boolean {
    if (system.carry) return false;
    if (cpu.a === RECORD_ERROR.escape) system.branch(GIVE_UP);
    else decide(TRY_AGAIN, TAPE_MESSAGE.READ_ERROR + cpu.a);
    return true;
  }

  function judgeHeader(): void {
    const sameName = nameAt(input.header) === nameAt(foundHeader);
    const wantsFirst = input.byte(HEADER.firstBlock) !== 0;
    const ahead = found(HEADER.blockNumber) - input.byte(HEADER.blockNumber);
    const cataloguing = input.state === states.cataloguing;
    const wanted = wantsFirst
      ? found(HEADER.firstBlock) === 0xff && (sameName || input.byte(0) === 0)
      : sameName && ahead === 0;
    if (!cataloguing && !wanted) {
      const missed = !wantsFirst && sameName && ahead > 0;
      decide(TRY_AGAIN, TAPE_MESSAGE.FOUND, missed ? TAPE_MESSAGE.REWIND : TAPE_MESSAGE.NO_MESSAGE);
      return;
    }
    if (!cataloguing && wantsFirst) writeBytes(memory, input.header, readBytes(memory, foundHeader, TAPE_HEADER_SIZE));
    const message = cataloguing ? TAPE_MESSAGE.CATALOGUED : TAPE_MESSAGE.LOADING;
    if (input.state === states.direct || foundLength() <= TAPE_BLOCK_SIZE) decide(CARRY_ON, message);
    else decide(TRY_AGAIN, message, TAPE_MESSAGE.READ_ERROR + RECORD_ERROR.blockTooLong);
  }

  function move(characters: number): void {
    input.next += characters;
    input.count -= characters;
  }

  return {
    CAS_OPEN_INPUT() {
      if (!input.open(cpu.hl, cpu.b, cpu.de)) fail(cpu, FILE_ERROR.wrongState);
    },
    CAS_DESCRIBE_INPUT() {
      cpu.hl = input.header;
      cpu.de = input.word(HEADER.loadAddress);
      cpu.bc = input.word(HEADER.length);
      succeed(cpu, input.byte(HEADER.type));
    },
    CAS_OPEN_CATALOGUE() {
      if (input.state !== states.closed) {
        fail(cpu, FILE_ERROR.wrongState);
        return;
      }
      input.state = states.cataloguing;
      input.buffer = cpu.de;
      memory.write(messagesOff, 0);
    },
    CAS_CLOSE_INPUT() {
      if (input.state === states.closed) fail(cpu, FILE_ERROR.wrongState);
    },
    CAS_ABANDON_INPUT() {
      input.close();
      succeed(cpu);
    },

    /** Returns with a character if the buffer has one, and otherwise goes on to fetch a block. */
    CAS_TAKE_CHARACTER() {
      system.charge(CHARACTER_TIME);
      if (!input.use(states.characters)) {
        fail(cpu, FILE_ERROR.wrongState);
      } else if (input.count > 0) {
        move(1);
        succeed(cpu, memory.peek((input.next - 1) & 0xffff));
      }
    },
    CAS_RETURN: () => move(-1),

    /** The first block is already in the buffer. */
    CAS_PLACE_FIRST_BLOCK() {
      if (!input.use(states.direct)) {
        fail(cpu, FILE_ERROR.wrongState);
        return;
      }
      input.setWord(HEADER.loadAddress, cpu.hl);
      // A file that covers the stack takes over as this copy returns, and expects both ROMs to be off.
      [cpu.hl, cpu.de, cpu.bc] = [input.buffer, cpu.hl, input.count];
      const overlapsUpwards = cpu.de > cpu.hl && cpu.de < cpu.hl + cpu.bc;
      if (overlapsUpwards) [cpu.hl, cpu.de] = [(cpu.hl + cpu.bc - 1) & 0xffff, (cpu.de + cpu.bc - 1) & 0xffff];
      if (cpu.bc > 0) system.call(overlapsUpwards ? ENTRY.KL_LDDR : ENTRY.KL_LDIR);
    },
    CAS_PASS_BLOCK() {
      input.setWord(HEADER.loadAddress, input.word(HEADER.loadAddress) + input.count);
      if (!input.byte(HEADER.lastBlock)) return;
      cpu.hl = memory.peekWord(foundHeader + HEADER.entryAddress);
      succeed(cpu, FILE_ERROR.endOfFile);
    },

    CAS_EXPECT_BLOCK() {
      if (input.state !== states.cataloguing && input.byte(HEADER.lastBlock)) fail(cpu, FILE_ERROR.endOfFile);
    },
    CAS_WANT_HEADER() {
      cpu.a = HEADER_SYNC;
      cpu.hl = foundHeader;
      cpu.de = TAPE_HEADER_SIZE;
    },
    CAS_JUDGE_HEADER() {
      if (!recordFailed()) judgeHeader();
    },
    CAS_WANT_DATA() {
      if (input.state !== states.direct) input.next = input.buffer;
      cpu.a = DATA_SYNC;
      cpu.hl = input.state === states.direct ? input.word(HEADER.loadAddress) : input.buffer;
      cpu.de = foundLength();
    },
    CAS_JUDGE_DATA() {
      if (recordFailed()) return;
      input.setByte(HEADER.blockNumber, input.byte(HEADER.blockNumber) + 1);
      input.setByte(HEADER.lastBlock, found(HEADER.lastBlock));
      input.setByte(HEADER.firstBlock, 0);
      input.count = foundLength();
      decide(CARRY_ON, input.state === states.cataloguing ? TAPE_MESSAGE.OK : TAPE_MESSAGE.NO_MESSAGE);
    },
    CAS_INPUT_ESCAPED() {
      input.leave(states.escaped);
      fail(cpu, FILE_ERROR.escape);
    },
  };
}

// The decisions in writing a file to tape. A block is written only once it is known whether it is the last.

import { HEADER } from '../../formats/amsdos/header.ts';
import { DATA_SYNC, HEADER_SYNC, TAPE_BLOCK_SIZE, TAPE_HEADER_SIZE } from '../../formats/cdt/records.ts';
import type { System, Traps } from '../system.ts';
import { fail, succeed } from './outcome.ts';
import type { CassetteStream } from './stream.ts';
import { FILE_ERROR } from './variables.ts';

/** In 1/100 s, before a file's first block and after its last. */
const GAP_BETWEEN_FILES = 300;
const CHARACTER_TIME = 80;

export function writingTraps(system: System, output: CassetteStream): Traps {
  const { cpu, memory } = system;
  const { states } = output;

  function gapIf(flag: number): void {
    cpu.bc = output.byte(flag) ? GAP_BETWEEN_FILES : 0;
  }

  function abandon(): void {
    output.close();
    succeed(cpu);
  }

  return {
    CAS_OPEN_OUTPUT() {
      const opened = output.open(cpu.hl, cpu.b, cpu.de);
      if (opened) cpu.hl = output.header;
      if (opened) succeed(cpu);
      else fail(cpu, FILE_ERROR.wrongState);
    },
    /** Goes on only if there is a last block to write. */
    CAS_CLOSE_OUTPUT() {
      if (output.state === states.closed) {
        fail(cpu, FILE_ERROR.wrongState);
        return;
      }
      if (output.state !== states.escaped) output.setByte(HEADER.lastBlock, 0xff);
      if (output.state === states.escaped || output.count === 0) abandon();
    },
    CAS_ABANDON_OUTPUT: abandon,

    /** Returns if the buffer had room for the character in A, and otherwise goes on to write a block. */
    CAS_GIVE_CHARACTER() {
      system.charge(CHARACTER_TIME);
      if (!output.use(states.characters)) {
        fail(cpu, FILE_ERROR.wrongState);
      } else if (output.count < TAPE_BLOCK_SIZE) {
        memory.write(output.next, cpu.a);
        output.next++;
        output.count++;
        succeed(cpu);
      }
    },

    CAS_DESCRIBE_OUTPUT() {
      if (!output.use(states.direct)) {
        fail(cpu, FILE_ERROR.wrongState);
        return;
      }
      output.setByte(HEADER.type, cpu.a);
      output.setWord(HEADER.length, cpu.de);
      output.setWord(HEADER.entryAddress, cpu.bc);
    },
    /** Takes a block off the DE bytes at HL. Returns if it is the last, which waits for the file to be closed. */
    CAS_CUT_BLOCK() {
      output.buffer = cpu.hl;
      output.count = Math.min(cpu.de, TAPE_BLOCK_SIZE);
      cpu.hl = (cpu.hl + output.count) & 0xffff;
      cpu.de -= output.count;
      if (cpu.de === 0) succeed(cpu);
    },

    CAS_GAP_BEFORE: () => gapIf(HEADER.firstBlock),
    CAS_GAP_AFTER: () => gapIf(HEADER.lastBlock),
    CAS_OFFER_HEADER() {
      output.next = output.buffer;
      output.setWord(HEADER.loadAddress, output.buffer);
      cpu.a = HEADER_SYNC;
      cpu.hl = output.header;
      cpu.de = TAPE_HEADER_SIZE;
    },
    CAS_OFFER_DATA() {
      cpu.a = DATA_SYNC;
      cpu.hl = output.buffer;
      cpu.de = output.count;
    },
    CAS_BLOCK_WRITTEN() {
      output.count = 0;
      output.setByte(HEADER.blockNumber, output.byte(HEADER.blockNumber) + 1);
      output.setByte(HEADER.firstBlock, 0);
      succeed(cpu);
    },
    CAS_OUTPUT_ESCAPED() {
      output.leave(states.escaped);
      fail(cpu, FILE_ERROR.escape);
    },
  };
}

import { HALF_ZERO_AT_1000_BAUD, TAPE_HEADER_SIZE } from '../../formats/cdt/records.ts';
import type { Firmware } from '../firmware.ts';
import type { Traps } from '../system.ts';
import { TAPE_MESSAGE, textOfTapeMessage } from './messages.ts';
import { readingTraps } from './reading.ts';
import { CassetteStream, readBytes } from './stream.ts';
import { Transport } from './transport.ts';
import { CASSETTE_VARIABLES, DIRECTION } from './variables.ts';
import { writingTraps } from './writing.ts';

const USUAL_PRECOMPENSATION = 25;
const ABOUT_BLOCKS: readonly number[] = [
  TAPE_MESSAGE.FOUND,
  TAPE_MESSAGE.LOADING,
  TAPE_MESSAGE.SAVING,
  TAPE_MESSAGE.CATALOGUED,
];

/** The CAS entries, on tape. */
export class CassettePack {
  readonly traps: Traps;
  readonly transport: Transport;

  constructor({ system, display }: Firmware) {
    const { cpu, memory } = system;
    const variables = CASSETTE_VARIABLES[system.edition];
    const input = new CassetteStream(system, DIRECTION.READING);
    const output = new CassetteStream(system, DIRECTION.WRITING);
    const { window } = display.text;
    const transport = new Transport(system);

    const setSpeed = (halfZero: number, precompensation: number): void => {
      memory.write(variables.halfZero, (halfZero >> 2) & 0xff);
      memory.write(variables.precompensation, precompensation >> 2);
    };

    this.transport = transport;
    this.traps = {
      ...transport.traps,
      ...readingTraps(system, input),
      ...writingTraps(system, output),
      CAS_INITIALISE() {
        input.close();
        output.close();
        memory.write(variables.messagesOff, 0);
        // On a 464 the tape runs on through MC START PROGRAM, and there are loaders that time what comes next.
        if (system.traits.initialiseStopsTape) transport.setMotor(false);
        setSpeed(HALF_ZERO_AT_1000_BAUD, USUAL_PRECOMPENSATION);
      },
      CAS_SET_SPEED() {
        setSpeed(cpu.hl, cpu.a);
        system.setCarry(true);
      },
      CAS_NOISY: () => memory.write(variables.messagesOff, cpu.a),

      /** Gives carry if the user must be asked to press the keys for direction A, whose prompt has the same number. */
      CAS_NEEDS_PROMPT() {
        system.setCarry(memory.peek(variables.lastPrompt) !== cpu.a && !memory.peek(variables.messagesOff));
        memory.write(variables.lastPrompt, cpu.a);
      },
      /** Leaves the message from A in B, a count in C, the cursor's column in D and the window's width in E. */
      CAS_BEGIN_MESSAGE() {
        const silenced = memory.peek(variables.messagesOff) && ABOUT_BLOCKS.includes(cpu.a);
        cpu.b = silenced ? TAPE_MESSAGE.NO_MESSAGE : cpu.a;
        cpu.c = 0;
        cpu.d = ((window.position >> 8) - window.left) & 0xff;
        cpu.e = Math.max(1, window.right - window.left + 1);
      },
      CAS_NEXT_CHARACTER() {
        const address = cpu.b === TAPE_MESSAGE.SAVING ? output.header : variables.foundHeader;
        const text = textOfTapeMessage(cpu.b, readBytes(memory, address, TAPE_HEADER_SIZE), cpu.d, cpu.e);
        system.setCarry(cpu.c < text.length);
        if (cpu.c < text.length) cpu.a = text.charCodeAt(cpu.c++);
      },
    };
  }
}

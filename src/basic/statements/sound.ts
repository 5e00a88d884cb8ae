import { CARRY } from '../../chips/z80/flags.ts';
import { ENTRY } from '../../firmware/entries.ts';
import { SECTION_SIZE } from '../../firmware/sound/variables.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { integerValue } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import type { EnvelopeSection, StatementOf } from '../grammar/tree.ts';
import { argument, callWithA, readA } from '../io/calls.ts';
import { IO_COSTS } from '../io/costs.ts';

const ALL_CHANNELS = 7;
const LAST_ENVELOPE = 15;
const LONGEST_PERIOD = 4095;
const REPEATS = 0x80;
const HARDWARE_ENVELOPE = 0x80;
const ABSOLUTE_PERIOD = 0xf0;
/** How long a SOUND waits in turbo before it tries a full queue again. */
const RETRY_MICROSECONDS = 500;

/** The values of SOUND, in order, and where each goes in the block that SOUND QUEUE takes. */
const SOUND_VALUES = [
  { offset: 0, size: 1, lowest: 0, highest: 255, usual: 0 },
  { offset: 3, size: 2, lowest: 0, highest: LONGEST_PERIOD, usual: 0 },
  { offset: 7, size: 2, lowest: -0x8000, highest: 0x7fff, usual: 20 },
  { offset: 6, size: 1, lowest: 0, highest: 15, usual: 12 },
  { offset: 1, size: 1, lowest: 0, highest: LAST_ENVELOPE, usual: 0 },
  { offset: 2, size: 1, lowest: 0, highest: LAST_ENVELOPE, usual: 0 },
  { offset: 5, size: 1, lowest: 0, highest: 31, usual: 0 },
] as const;

/** The three bytes of a section. */
function compileSection(c: Compiler, kind: 'ENV' | 'ENT', { isAbsolute, values }: EnvelopeSection): () => number[] {
  if (!isAbsolute) {
    const count = argument(c, values[0], 0, (kind === 'ENV' ? HARDWARE_ENVELOPE : ABSOLUTE_PERIOD) - 1);
    const size = argument(c, values[1], -128, 127);
    const pause = argument(c, values[2], 0, 255);
    return () => [count(), size(), pause()];
  }
  const first = argument(c, values[0], 0, kind === 'ENV' ? 15 : LONGEST_PERIOD);
  const second = kind === 'ENV' ? c.address(values[1]) : argument(c, values[1], 0, 255);
  return () => {
    const [a, b] = [first(), second()];
    return kind === 'ENV' ? [HARDWARE_ENVELOPE | a, b, b >> 8] : [ABSOLUTE_PERIOD | (a >> 8), a, b];
  };
}

/** A negative number makes a tone envelope repeat. */
function defineEnvelope(c: Compiler, { kind, envelope, sections }: StatementOf<'ENV' | 'ENT'>): void {
  const { runtime, cpu, ram } = c;
  const block = c.state.envelopeBlock;
  const given = argument(c, envelope, kind === 'ENV' ? 1 : -LAST_ENVELOPE, LAST_ENVELOPE);
  const number = c.local();
  c.charge(IO_COSTS[c.runtime.edition].envelope);
  c.step(() => {
    const value = given() || fail(ERROR.IMPROPER_ARGUMENT);
    number.value = Math.abs(value);
    ram[block] = sections.length | (value < 0 ? REPEATS : 0);
  });
  for (const [index, section] of sections.entries()) {
    const bytes = compileSection(c, kind, section);
    c.charge(IO_COSTS[c.runtime.edition].envelopeSection);
    c.step(() => ram.set(bytes(), block + 1 + index * SECTION_SIZE));
  }
  c.requireEnd();
  c.step(() => {
    cpu.a = number.value;
    cpu.hl = block;
    runtime.call(kind === 'ENV' ? ENTRY.SOUND_AMPL_ENVELOPE : ENTRY.SOUND_TONE_ENVELOPE);
  });
}

export const SOUND: Family = {
  statements: { ENV: defineEnvelope, ENT: defineEnvelope },
  commands: {
    SOUND(c, { args }) {
      const { runtime, cpu, ram } = c;
      const block = c.state.soundBlock;
      const values = SOUND_VALUES.map(({ lowest, highest, usual }, index) =>
        args[index] ? argument(c, args[index], lowest, highest) : () => usual,
      );
      c.charge(IO_COSTS[c.runtime.edition].sound);
      c.step(() => {
        for (let index = 0; index < values.length; index++) {
          const { offset, size } = SOUND_VALUES[index];
          const value = values[index]();
          ram[block + offset] = value;
          if (size === 2) ram[block + offset + 1] = value >> 8;
        }
      });
      c.requireEnd();
      // When the queue is full the whole statement runs again, and events are served meanwhile.
      c.step(() => {
        cpu.hl = block;
        if (runtime.ask(ENTRY.SOUND_QUEUE, ({ f }) => f & CARRY)) return undefined;
        if (runtime.system.turbo) runtime.delay(RETRY_MICROSECONDS);
        return c.restart;
      });
    },
    RELEASE: (c, { args }) => callWithA(c, ENTRY.SOUND_RELEASE, args[0], ALL_CHANNELS),
  },
  functions: {
    SQ(c, { args }) {
      const channels = c.integer(args[0], 1, 255);
      c.charge(IO_COSTS[c.runtime.edition].numberFunction);
      return integerValue(() => {
        const bits = channels();
        if (bits !== 1 && bits !== 2 && bits !== 4) fail(ERROR.IMPROPER_ARGUMENT);
        c.cpu.a = bits;
        return c.runtime.ask(ENTRY.SOUND_CHECK, readA);
      });
    },
  },
};

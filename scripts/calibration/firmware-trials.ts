// Calls of the jumpblock, and interrupts, that between them charge the firmware's costs.
import { Random } from '../../src/common/random.ts';
import { REAL_SIZE, roundReal, writeReal } from '../../src/firmware/maths/real.ts';
import { KEY } from '../../src/machine/keys.ts';
import { randomCalls } from './random-calls.ts';
import type { Registers, Stopwatch, Trial } from './stopwatch.ts';

/** Free RAM, for operands and for the kernel's blocks. */
const [FIRST, SECOND, THIRD] = [0x8000, 0x8100, 0x8200];
/** Holds a RET. */
const ROUTINE = 0x8300;

const timed = (watch: Stopwatch, name: string, registers?: Registers): [string, number] => [
  name,
  watch.call(name, registers),
];

/** Entries that the machine lacks are left out. */
const callsOf =
  (...calls: [names: string, registers?: Registers][]): Trial =>
  (watch) => {
    watch.poke(ROUTINE, [0xc9]);
    return calls.flatMap(([names, registers]) =>
      names.split(' ').flatMap((name) => (watch.hasEntry(name) ? [timed(watch, name, registers)] : [])),
    );
  };

const followedByInterrupts =
  (name: string, frames: number, prepare: Trial): Trial =>
  (watch) => [...prepare(watch), [`interrupts ${name}`, watch.interrupts(frames)]];

function mathsTrial(names: string, pairs: readonly (readonly number[])[]): Trial {
  return (watch) =>
    names
      .split(' ')
      .filter((name) => watch.hasEntry(name))
      .flatMap((name) =>
        pairs.map(([x, y = 0]): [string, number] => {
          const bytes = new Uint8Array(2 * REAL_SIZE);
          writeReal(bytes, 0, roundReal(x));
          writeReal(bytes, REAL_SIZE, roundReal(y));
          watch.poke(FIRST, bytes);
          return [`${name} ${x} ${y}`, watch.call(name, { hl: FIRST, de: FIRST + REAL_SIZE, a: y & 0xff })];
        }),
      );
}

const random = new Random(1);
/** As programs have them: mostly whole, some with a decimal or two, and some with every bit in use. */
function usualNumber(): number {
  const size = 10 ** (random.next() * 3);
  return [Math.round(size), Math.round(size), Math.round(size) / 10, size / 30][Math.floor(random.next() * 4)];
}
const USUAL = Array.from({ length: 40 }, () => [usualNumber(), usualNumber()]);
const SMALL = USUAL.map(([x, y]) => [(x % 6) + 0.1, y]);
const pairsOf = (xs: readonly number[], ys: readonly number[]): number[][] => xs.flatMap((x) => ys.map((y) => [x, y]));

export const MATHS_TRIALS: readonly Trial[] = [
  mathsTrial('REAL_ADD REAL_SUBTRACT REAL_SUBTRACT_REVERSED REAL_COMPARE', USUAL),
  mathsTrial('REAL_MULTIPLY REAL_DIVIDE', [...USUAL, [0, 3], [0, 0.7]]),
  mathsTrial('REAL_TO_INTEGER REAL_TO_FOUR_BYTES REAL_FIX REAL_INT REAL_TO_DECIMAL', USUAL),
  mathsTrial(
    'REAL_COPY REAL_NEGATE REAL_SIGN REAL_PI REAL_RND REAL_LAST_RND REAL_SCALE_BY_TWO',
    pairsOf([1, 7.5], [1, 2]),
  ),
  mathsTrial('REAL_FROM_FOUR_BYTES REAL_FROM_FIVE_BYTES', pairsOf([1.001, 100.1, 1.7], [0])),
  callsOf(...[1, 20, 300, 5000].map((hl): [string, Registers] => ['REAL_FROM_INTEGER', { hl, de: FIRST, a: 0 }])),
  mathsTrial('REAL_SCALE_BY_TEN', pairsOf([3, 1.2345], [-20, -5, -1, 0, 1, 2, 4, 8, 13, 20])),
  mathsTrial('REAL_SQR REAL_LOG REAL_LOG10', [...USUAL, [1], [0], [-1]]),
  mathsTrial('REAL_EXP REAL_SIN REAL_COS REAL_TAN REAL_ATN', [...SMALL, [0], [1], [Math.PI], [Math.PI / 2]]),
  // In degrees, a right angle is exact.
  (watch) => [
    timed(watch, 'REAL_SET_DEGREES', { a: 0xff }),
    ...mathsTrial('REAL_SIN REAL_COS', [[90], [180], [45]])(watch),
  ],
  mathsTrial('REAL_POWER', pairsOf([0, 1, 2, 3, 10, 1.07, -2.5], [0, 1, 2, 3, 4, 7, 12, -1, -2, 0.3, 1.5])),
];

export const DISPLAY_TRIALS: readonly Trial[] = Array.from({ length: 12 }, (_, seed) => (watch) => {
  for (const name of ['TXT_INITIALISE', 'SCR_INITIALISE', 'GRA_INITIALISE']) watch.call(name);
  watch.call('TXT_SET_M_TABLE', { de: 256, hl: 0 });
  watch.call('SCR_SET_MODE', { a: seed % 3 });
  const next = randomCalls(seed + 1, watch.cpc);
  return Array.from({ length: 250 }, () => {
    const { name, registers } = next();
    return timed(watch, name, registers);
  });
});

const [NEAR_ASYNCHRONOUS, NEAR_EXPRESS, NEAR_SYNCHRONOUS] = [0x81, 0xc1, 0x03];
const event = (hl: number, b: number): Registers => ({ hl, b, c: 0, de: ROUTINE });
const ticker = (hl: number, period: number): [string, Registers][] => [
  ['KL_INIT_EVENT', event(hl + 6, NEAR_ASYNCHRONOUS)],
  ['KL_ADD_TICKER', { hl, de: period, bc: period }],
];

/** A table of three commands, whose names are A, B and C, and a name to look for. */
function findingCommand(name: string): Trial {
  return (watch) => {
    watch.poke(SECOND, [0x10, SECOND >> 8, ...Array(14).fill(0xc9), 0xc1, 0xc2, 0xc3, 0]);
    watch.poke(THIRD, [name.charCodeAt(0) | 0x80]);
    return callsOf(['KL_LOG_EXT', { bc: SECOND, hl: FIRST }], ['KL_FIND_COMMAND', { hl: THIRD }])(watch);
  };
}

function pressing(key: number, then: Trial): Trial {
  return (watch) => {
    watch.cpc.keyboard.press(key);
    const time = watch.interrupts(2);
    watch.cpc.keyboard.releaseAll();
    return [['interrupts with a new key', time], ...then(watch)];
  };
}

/** Each sound is a block for SOUND QUEUE. Envelope 1 of each kind takes a step every hundredth of a second. */
function playing(
  name: string,
  ...sounds: (readonly [channels: number, amplitude: number, tone: number, length: number])[]
): Trial {
  return followedByInterrupts(name, 5, (watch) => {
    watch.poke(SECOND, [1, 100, 1, 1]);
    const envelopes = callsOf(['SOUND_AMPL_ENVELOPE SOUND_TONE_ENVELOPE', { a: 1, hl: SECOND }])(watch);
    const queued = sounds.map(([channels, amplitude, tone, length]) => {
      watch.poke(FIRST, [channels, amplitude, tone, 200, 0, 0, 12, length, 0]);
      return timed(watch, 'SOUND_QUEUE', { hl: FIRST });
    });
    return [...envelopes, ...queued];
  });
}

export const KERNEL_TRIALS: readonly Trial[] = [
  followedByInterrupts('at rest', 2, callsOf()),
  followedByInterrupts('with a ticker', 2, callsOf(...ticker(FIRST, 99))),
  followedByInterrupts('with two tickers', 2, callsOf(...ticker(FIRST, 99), ...ticker(SECOND, 99))),
  followedByInterrupts('with a ticker that expires', 2, callsOf(...ticker(FIRST, 1))),
  followedByInterrupts('with a frame event', 2, callsOf(['KL_NEW_FRAME_FLY', event(FIRST, NEAR_ASYNCHRONOUS)])),
  ...[NEAR_ASYNCHRONOUS, NEAR_EXPRESS, NEAR_SYNCHRONOUS].map((b) =>
    followedByInterrupts(`with a fast event of class ${b}`, 2, callsOf(['KL_NEW_FAST_TICKER', event(FIRST, b)])),
  ),
  callsOf(
    ['KL_INIT_EVENT', event(FIRST, NEAR_SYNCHRONOUS)],
    ['KL_NEXT_SYNC KL_EVENT KL_EVENT KL_NEXT_SYNC KL_DO_SYNC KL_DONE_SYNC KL_DEL_SYNCHRONOUS', { hl: FIRST, a: 0 }],
    ['KL_EVENT_DISABLE KL_EVENT_ENABLE KL_TIME_PLEASE KL_TIME_SET KL_SYNC_RESET'],
    ['KL_ADD_FRAME_FLY KL_DEL_FRAME_FLY KL_ADD_FAST_TICKER KL_DEL_FAST_TICKER KL_DEL_TICKER', { hl: SECOND }],
    ['KL_INIT_BACK', { c: 3, de: FIRST, hl: SECOND }],
    ['KL_CHOKE_OFF'],
  ),
  ...['A', 'C', 'Z'].map(findingCommand),

  callsOf(
    ['KM_READ_CHAR KM_READ_KEY KM_CHAR_RETURN KM_READ_CHAR KM_FLUSH KM_GET_STATE KM_GET_JOYSTICK', { a: 65 }],
    ['KM_TEST_KEY KM_SET_REPEAT KM_GET_REPEAT KM_SET_TRANSLATE KM_GET_TRANSLATE KM_GET_SHIFT', { a: 43, b: 65 }],
    ['KM_TEST_KEY', { a: 8 }],
    ['KM_SET_EXPAND', { b: 140, c: 8, hl: FIRST }],
    ['KM_GET_EXPAND', { a: 135, hl: 0 }],
    ['KM_EXP_BUFFER', { de: FIRST, hl: 200 }],
    ['KM_DISARM_BREAK KM_ARM_BREAK KM_BREAK_EVENT KM_DISARM_BREAK', { de: ROUTINE, c: 0 }],
    ['KM_RESET KM_INITIALISE'],
  ),
  pressing(KEY.A, callsOf(['KM_READ_CHAR'])),
  pressing(KEY.SPACE, callsOf(['KM_READ_KEY'])),

  playing('with a long note', [1, 0, 0, 200]),
  playing('with three long notes', [1, 0, 0, 200], [2, 0, 0, 200], [4, 0, 0, 200]),
  playing('with a short note', [1, 0, 0, 2]),
  playing('with four short notes', [1, 0, 0, 2], [1, 0, 0, 2], [1, 0, 0, 2], [1, 0, 0, 2]),
  playing('with a flushed note', [1, 0, 0, 200], [0x81, 0, 0, 200], [0x87, 0, 0, 200]),
  playing('with a volume envelope', [1, 1, 0, 200]),
  playing('with a tone envelope', [1, 0, 1, 200]),
  playing('with both envelopes on two channels', [3, 1, 1, 200]),
  (watch) => [
    ...playing('with a note to hold', [1, 0, 0, 200])(watch),
    ...callsOf(['SOUND_CHECK SOUND_HOLD SOUND_CONTINUE SOUND_CONTINUE SOUND_A_ADDRESS SOUND_T_ADDRESS', { a: 1 }])(
      watch,
    ),
  ],
];

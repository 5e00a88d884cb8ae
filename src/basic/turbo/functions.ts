// BASIC's functions. One that is not here leaves its whole step to the interpreter.

import { isSmallPower, PI, powerIn } from '../../firmware/maths/functions.ts';
import {
  DEGREES_ADDRESS,
  HIGH_MULTIPLIER,
  INCREMENT,
  LOW_MULTIPLIER,
  SEED_ADDRESS,
} from '../../firmware/maths/random.ts';
import type { FunctionName } from '../grammar/signatures.ts';
import type { Expression } from '../grammar/tree.ts';
import { formatNumber } from '../numbers/format.ts';
import { parseNumber } from '../numbers/parse.ts';
import { LONGEST_STRING } from '../runtime/strings.ts';
import { LETTERS } from '../runtime/variables.ts';
import { SCREEN_START, SYSTEM_START } from '../runtime/workspace.ts';
import { CAPITAL_A, CASE_BIT, SMALL_A, SPACE, textAt } from '../tokens/characters.ts';
import type { ExpressionWriter, Translated } from './expressions.ts';
import {
  checkedReal,
  constant,
  doubleOf,
  holds,
  type Numeric,
  operate,
  order,
  realOfDouble,
  roundToWhole,
  toWhole,
  whole,
} from './numbers.ts';
import { TRANSCENDENTALS } from './series.ts';
import { giveUp, type StepWriter } from './step-writer.ts';
import { larger, smaller } from './strings.ts';
import { type Code, f64, i32 } from './wasm.ts';

type Translation = (e: ExpressionWriter, ...args: Expression[]) => Translated;

/** Reading more digits than this is heavy work, which only the interpreter keeps count of. */
const LONGEST_NUMBER = 60;

/** Whether an address is among BASIC's and the firmware's own variables. */
export const isSystem = (address: Code): Code => i32.lt_u(i32.sub(address, SYSTEM_START), SCREEN_START - SYSTEM_START);

function transcendental(name: keyof typeof TRANSCENDENTALS): Translation {
  return (e, argument) => {
    const degrees = i32.load8_u(DEGREES_ADDRESS[e.w.runtime.edition]);
    return checkedReal(e.w, e.w.call(TRANSCENDENTALS[name], doubleOf(e.number(argument)), degrees));
  };
}

/** A constant power that the CPC works out by multiplying is written as those multiplications. */
export function raiseToPower(w: StepWriter, x: Numeric, y: Numeric): Numeric {
  if (y.kind === 'whole' && y.min === y.max && y.min > 1 && isSmallPower(y.min)) {
    const raise = (power: number): Numeric => {
      if (power === 1) return x;
      const root = raise(power >> 1);
      const square = operate(w, '*', root, root);
      return power & 1 ? operate(w, '*', square, x) : square;
    };
    return raise(y.min);
  }
  const run = (base: number, exponent: number): number => powerIn(w.runtime.system.traits, base, exponent);
  return checkedReal(w, w.call({ takes: ['f64', 'f64'], gives: 'f64', run }, doubleOf(x), doubleOf(y)));
}

function rounding(round: (double: Code) => Code): Translation {
  return (e, argument, places) => {
    const value = places ? giveUp() : e.number(argument);
    return value.kind === 'whole' ? value : realOfDouble(e.w, round(doubleOf(value)));
  };
}

function extreme(ofWholes: typeof larger, ofDoubles: typeof f64.max): Translation {
  return (e, ...args) =>
    args
      .map((argument) => e.number(argument))
      .reduce((x, y): Numeric => {
        if (x.kind === 'real' || y.kind === 'real') return realOfDouble(e.w, ofDoubles(doubleOf(x), doubleOf(y)));
        return whole(e.w, ofWholes(x.code, y.code), Math.min(x.min, y.min), Math.max(x.max, y.max));
      });
}

function changeCase(firstLetter: number): Translation {
  return (e, argument) => {
    const { strings } = e;
    const source = e.text(argument);
    const releasesFirst = e.w.runtime.traits.changesCaseInPlace;
    if (releasesFirst) strings.release(source);
    const address = strings.reserve(source.length);
    if (!releasesFirst) strings.release(source);
    strings.writeEach(address, source.length, (index) => {
      const code = i32.load8_u(i32.add(source.address, index));
      return i32.xor(code, i32.select(i32.lt_u(i32.sub(code, firstLetter), LETTERS), CASE_BIT, 0));
    });
    return strings.temporary(address, source.length);
  };
}

const byte = ({ w }: ExpressionWriter, value: Code): Numeric => whole(w, value, 0, 0xff);

export const FUNCTIONS: { readonly [Name in FunctionName]?: Translation } = {
  ATN: transcendental('ATN'),
  COS: transcendental('COS'),
  EXP: transcendental('EXP'),
  LOG: transcendental('LOG'),
  LOG10: transcendental('LOG10'),
  SIN: transcendental('SIN'),
  SQR: transcendental('SQR'),
  TAN: transcendental('TAN'),
  FIX: rounding(f64.trunc),
  INT: rounding(f64.floor),
  ROUND: rounding(roundToWhole),
  MAX: extreme(larger, f64.max),
  MIN: extreme(smaller, f64.min),
  PI: () => constant(PI),
  CINT: (e, argument) => toWhole(e.w, e.number(argument)),
  CREAL: (e, argument) => e.number(argument),
  SGN: (e, argument) => whole(e.w, order(e.sign(argument), constant(0)), -1, 1),

  ABS(e, argument) {
    const value = e.number(argument);
    if (value.kind === 'real' || value.min === -0x80000000) return realOfDouble(e.w, f64.abs(doubleOf(value)));
    return whole(e.w, larger(value.code, i32.sub(0, value.code)), 0, Math.max(-value.min, value.max));
  },

  RND(e, argument) {
    const { w } = e;
    if (argument) w.bailIf(holds('<=', e.number(argument), constant(0)));
    const seed = w.hold(SEED_ADDRESS[w.runtime.edition], 4);
    const low = i32.mul(i32.and(seed, 0xffff), LOW_MULTIPLIER);
    const high = i32.mul(i32.and(seed, 0xffff0000), HIGH_MULTIPLIER);
    w.write(seed.set(i32.add(i32.add(low, high), INCREMENT)));
    return realOfDouble(w, f64.mul(f64.convert_i32_u(seed), 2 ** -32));
  },

  PEEK(e, argument) {
    const { w } = e;
    const { memory } = w.runtime;
    const address = e.word(argument);
    e.hasPeeked = true;
    w.bailIf(isSystem(address));
    return byte(e, w.call({ takes: ['i32'], gives: 'i32', run: (at) => memory.peek(at) }, address));
  },

  LEN(e, argument) {
    const text = e.text(argument);
    e.strings.release(text);
    return byte(e, text.length);
  },

  ASC: (e, argument) => byte(e, e.strings.firstCode(e.text(argument))),
  CHR$: (e, code) => e.strings.filled(i32.of(1), e.byte(code)),
  SPACE$: (e, length) => e.strings.filled(e.byte(length), SPACE),
  LEFT$: (e, text, length) => e.strings.substring(e.text(text), 0, e.byte(length)),
  LOWER$: changeCase(CAPITAL_A),
  UPPER$: changeCase(SMALL_A),

  STRING$(e, count, filler) {
    const length = e.byte(count);
    const value = e.any(filler);
    const code = value.kind === 'text' ? byte(e, e.strings.firstCode(value)) : toWhole(e.w, value, 0, 0xff);
    return e.strings.filled(length, code.code);
  },

  RIGHT$(e, text, length) {
    const [source, most] = [e.text(text), e.byte(length)];
    return e.strings.substring(source, e.w.int(larger(i32.sub(source.length, most), 0)), most);
  },

  MID$(e, text, position, length) {
    const [source, start] = [e.text(text), i32.sub(e.integer(position, 1, LONGEST_STRING), 1)];
    return e.strings.substring(source, start, length ? e.byte(length) : LONGEST_STRING);
  },

  INSTR(e, ...args) {
    const from = args.length > 2 ? e.integer(args[0], 1, LONGEST_STRING) : 1;
    return byte(e, e.strings.search(from, e.text(args.at(-2)), e.text(args.at(-1))));
  },

  STR$(e, argument) {
    const { w, strings } = e;
    const { ram } = w.runtime;
    let text = '';
    const format = (value: number): number => {
      text = formatNumber(value);
      return text.length;
    };
    const copyTo = (address: number): undefined => {
      for (let index = 0; index < text.length; index++) ram[address + index] = text.charCodeAt(index);
    };
    const length = w.int(w.call({ takes: ['f64'], gives: 'i32', run: format }, doubleOf(e.number(argument))));
    const address = strings.reserve(length);
    w.write(w.call({ takes: ['i32'], run: copyTo }, address));
    return strings.temporary(address, length);
  },

  VAL(e, argument) {
    const { w } = e;
    const { ram } = w.runtime;
    const text = e.text(argument);
    e.strings.release(text);
    w.bailIf(i32.gt_s(text.length, LONGEST_NUMBER));
    const parse = (address: number, length: number): number => {
      const { status, value } = parseNumber(textAt(ram, address, address + length));
      return status === 'ok' ? value : Number.NaN;
    };
    return checkedReal(w, w.call({ takes: ['i32', 'i32'], gives: 'f64', run: parse }, text.address, text.length));
  },
};

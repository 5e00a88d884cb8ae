import { signedWord } from '../../common/numbers.ts';
import {
  atnCost,
  expCost,
  logCost,
  MATHS_COSTS,
  scaleByTenCost,
  sineCost,
  sqrCost,
  tanCost,
} from '../../firmware/maths/costs.ts';
import type { Operation } from '../../firmware/maths/faults.ts';
import {
  atn,
  cos,
  exp,
  log,
  log10,
  MOST_PLACES,
  PI,
  roundToPlaces,
  sin,
  sqr,
  tan,
} from '../../firmware/maths/functions.ts';
import { DEGREES_ADDRESS, nextSeed, randomOf, SEED_ADDRESS, seedFrom } from '../../firmware/maths/random.ts';
import { roundToWhole } from '../../firmware/maths/real.ts';
import type { Compiler } from '../compiler/compiler.ts';
import type { Family } from '../compiler/family.ts';
import { recover } from '../compiler/operators.ts';
import { integerValue, realValue, type Value, wholeValue } from '../compiler/value.ts';
import { ERROR, fail } from '../errors.ts';
import type { FunctionCall } from '../grammar/tree.ts';
import { toInteger } from '../runtime/integers.ts';
import { SIZE } from '../runtime/variables.ts';

type Compile = (c: Compiler, call: FunctionCall) => Value;

function transcendental(
  calculate: (x: number, degrees: boolean) => number,
  cost: (x: number, degrees: boolean, result: number) => number,
  operation: Operation = 'other',
): Compile {
  return (c, { args }) => {
    const { runtime, ram } = c;
    const argument = c.asReal(c.value(args[0]));
    const degreesAddress = DEGREES_ADDRESS[runtime.edition];
    c.charge(c.costs.firmwareCall);
    return realValue(() => {
      const x = argument();
      const degrees = ram[degreesAddress] !== 0;
      const result = calculate(x, degrees);
      if (!runtime.system.turbo) runtime.charge(cost(x, degrees, result));
      return Number.isFinite(result) ? result : recover(runtime, operation, result, x);
    });
  };
}

function whole(round: (x: number) => number): Compile {
  return (c, { args }) => {
    const value = c.value(args[0]);
    if (value.bits !== 0) return value;
    const run = c.asNumber(value);
    c.charge(c.costs.rounding);
    return wholeValue(() => round(run()) + 0);
  };
}

function extreme(choose: (a: number, b: number) => number): Compile {
  return (c, { args }) => {
    const values = args.map((argument, index) => c.usingStack(index === 0 ? 0 : SIZE.real, () => c.value(argument)));
    if (values.length === 1) return values[0];
    const run = values.map((value) => c.asNumber(value)).reduce((x, y) => () => choose(x(), y()));
    const areWhole = values.every((value) => value.bits !== 0);
    c.charge((values.length - 1) * (c.costs.operator + (areWhole ? c.costs.integerCompare : c.costs.realCompare)));
    if (values.every((value) => value.type === 'integer')) return integerValue(run);
    return areWhole ? wholeValue(run, Math.max(...values.map((value) => value.bits))) : realValue(run);
  };
}

function compileAngleMode(c: Compiler, flag: number): void {
  const address = DEGREES_ADDRESS[c.runtime.edition];
  c.charge(c.costs.firmwareCall);
  c.step(() => {
    c.ram[address] = flag;
  });
}

export const MATHS: Family = {
  commands: {
    DEG: (c) => compileAngleMode(c, 0xff),
    RAD: (c) => compileAngleMode(c, 0),
  },

  functions: {
    ATN: transcendental(atn, atnCost),
    COS: transcendental(cos, sineCost),
    EXP: transcendental(exp, expCost),
    LOG: transcendental(log, logCost, 'logarithm'),
    LOG10: transcendental(log10, logCost, 'logarithm'),
    SIN: transcendental(sin, sineCost),
    SQR: transcendental(sqr, sqrCost),
    TAN: transcendental(tan, tanCost, 'tangent'),

    FIX: whole(Math.trunc),
    INT: whole(Math.floor),
    MAX: extreme(Math.max),
    MIN: extreme(Math.min),

    CINT: (c, { args }) => integerValue(c.integer(args[0])),
    CREAL: (c, { args }) => realValue(c.asReal(c.value(args[0]))),

    PI(c) {
      c.charge(c.costs.firmwareCall + c.costs.simple);
      return realValue(() => PI);
    },

    UNT(c, { args }) {
      const address = c.address(args[0]);
      return integerValue(() => signedWord(address()));
    },

    ABS(c, { args }) {
      const value = c.value(args[0]);
      const run = c.asNumber(value);
      c.charge(value.bits === 0 ? c.costs.negate : c.costs.simple);
      const absolute = (): number => Math.abs(run());
      return value.bits === 0 ? realValue(absolute) : wholeValue(absolute, value.bits);
    },

    SGN(c, { args }) {
      const value = c.value(args[0]);
      const run = c.asSign(value);
      c.charge(value.bits === 0 ? c.costs.negate : c.costs.simple);
      return integerValue(() => Math.sign(run()) | 0);
    },

    ROUND(c, { args }) {
      const { runtime } = c;
      const value = c.value(args[0]);
      const run = c.asNumber(value);
      c.charge(c.costs.operator + c.costs.rounding);
      if (args[1] === undefined) return value.bits === 0 ? wholeValue(() => roundToWhole(run())) : value;
      const placesOf = c.usingStack(SIZE.real, () => c.integer(args[1]));
      return realValue(() => {
        const x = value.run();
        const places = placesOf();
        if (Math.abs(places) > MOST_PLACES) fail(ERROR.IMPROPER_ARGUMENT, args[1].start);
        if (value.type === 'string') fail(ERROR.TYPE_MISMATCH);
        const isInteger = value.bits !== 0 && x === (x << 16) >> 16;
        if (isInteger && places >= 0) return x;
        runtime.charge(scaleByTenCost(places) + scaleByTenCost(-places));
        const rounded = runtime.checked(roundToPlaces(x, places));
        return isInteger ? toInteger(rounded) : rounded;
      });
    },

    RND(c, { args }) {
      const { runtime } = c;
      const { view } = runtime;
      const address = SEED_ADDRESS[runtime.edition];
      const argument = args[0] ? c.asReal(c.value(args[0])) : () => 1;
      let x = 0;
      const advance = (): number => {
        const last = view.getUint32(address, true);
        const seed = x === 0 ? last : nextSeed(x < 0 ? seedFrom(x) : last);
        view.setUint32(address, seed, true);
        return seed;
      };
      c.charge(MATHS_COSTS.random + c.costs.firmwareCall + (args[0] ? c.costs.simple : 0));
      return realValue(() => {
        x = argument();
        return randomOf(runtime.once(advance));
      });
    },
  },
};

// The floating-point entries of the jumpblock. HL points to the first operand, which takes the result, and DE to the second.

import { CARRY, SIGN, ZERO } from '../../chips/z80/flags.ts';
import { signedByte } from '../../common/numbers.ts';
import type { System, Traps } from '../system.ts';
import { add, divide, multiply, scaleByTen, subtract } from './arithmetic.ts';
import {
  atnCost,
  divideCost,
  expCost,
  logCost,
  MATHS_COSTS,
  multiplyCost,
  powerCost,
  scaleByTenCost,
  sineCost,
  sqrCost,
  tanCost,
} from './costs.ts';
import { toDecimal } from './decimal.ts';
import { explainFault, type Operation } from './faults.ts';
import { atn, cos, exp, log, log10, PI, powerIn, sin, sqr, tan } from './functions.ts';
import { reportSign } from './integer-entries.ts';
import { DEGREES_ADDRESS, nextSeed, POWER_ON_SEED, randomOf, SEED_ADDRESS, seedFrom } from './random.ts';
import {
  limitRange,
  REAL_SIZE,
  realFromParts,
  roundReal,
  roundToWhole,
  storedExponent,
  storedMantissa,
} from './real.ts';

/** Carry is clear after a fault, and the other flags say which. */
const FAULT_FLAGS = { overflow: SIGN, 'division-by-zero': ZERO, 'improper-argument': 0 } as const;
const SIGN_BIT = 0x80;

class Operands {
  readonly system: System;

  constructor(system: System) {
    this.system = system;
  }

  longAt(address: number): number {
    let long = 0;
    for (let index = 3; index >= 0; index--) long = long * 256 + this.system.memory.read((address + index) & 0xffff);
    return long;
  }

  storeLong(address: number, long: number): void {
    this.system.memory.writeWord(address, long & 0xffff);
    this.system.memory.writeWord((address + 2) & 0xffff, long >>> 16);
  }

  realAt(address: number): number {
    return realFromParts(this.longAt(address), this.system.memory.read((address + 4) & 0xffff));
  }

  get first(): number {
    return this.realAt(this.system.cpu.hl);
  }

  get second(): number {
    return this.realAt(this.system.cpu.de);
  }

  get degrees(): boolean {
    return this.system.memory.peek(DEGREES_ADDRESS[this.system.edition]) !== 0;
  }

  /** Stores a result over the first operand, and sets the flags. */
  give(result: number, microseconds: number, operation: Operation = 'other'): void {
    const { cpu, memory } = this.system;
    const fault = Number.isFinite(result) ? undefined : explainFault(operation, result, this.first, this.second);
    const value = fault ? fault.value : result;
    this.storeLong(cpu.hl, storedMantissa(value));
    memory.write((cpu.hl + 4) & 0xffff, storedExponent(value));
    cpu.f = fault ? FAULT_FLAGS[fault.error] : CARRY;
    this.system.charge(microseconds);
  }

  /** Bit 7 of A is the sign. */
  giveSigned(size: number, microseconds: number): void {
    this.give(roundReal(this.system.cpu.a & SIGN_BIT ? -size : size), microseconds);
  }

  /** Stores the size of a whole number in four bytes, with its sign in B and its length in C. */
  giveWhole(whole: number, microseconds: number): void {
    const { cpu } = this.system;
    const size = Math.abs(whole);
    const fits = size <= 0xffffffff;
    if (fits) {
      cpu.b = this.first < 0 ? SIGN_BIT : 0;
      cpu.c = Math.max(1, 4 - (Math.clz32(size) >> 3));
      this.storeLong(cpu.hl, size);
    }
    this.system.setCarry(fits);
    this.system.charge(microseconds);
  }
}

function conversionTraps(operands: Operands): Traps {
  const { system } = operands;
  const { cpu, memory } = system;
  return {
    REAL_COPY() {
      for (let index = 0; index < REAL_SIZE; index++) {
        memory.write((cpu.hl + index) & 0xffff, memory.read((cpu.de + index) & 0xffff));
      }
      if (system.traits.copyGivesExponent) cpu.a = memory.read((cpu.de + 4) & 0xffff);
      system.setCarry(true);
      system.charge(MATHS_COSTS.copy);
    },
    REAL_FROM_INTEGER() {
      const size = cpu.hl;
      cpu.hl = cpu.de;
      operands.giveSigned(size, MATHS_COSTS.fromInteger);
    },
    REAL_FROM_FOUR_BYTES: () => operands.giveSigned(operands.longAt(cpu.hl), MATHS_COSTS.fromFourBytes),
    REAL_FROM_FIVE_BYTES: () => operands.giveSigned(operands.longAt(cpu.hl) * 256 + cpu.c, MATHS_COSTS.fromFiveBytes),
    REAL_TO_INTEGER() {
      const value = operands.first;
      const size = roundToWhole(Math.abs(value));
      if (size <= 0xffff) cpu.hl = size;
      cpu.a = storedMantissa(value) >>> 24;
      cpu.f = (size <= 0xffff ? CARRY : 0) | (value < 0 && size !== 0 ? SIGN : 0);
      system.charge(MATHS_COSTS.toInteger);
    },
    REAL_TO_FOUR_BYTES: () => operands.giveWhole(roundToWhole(operands.first), MATHS_COSTS.toFourBytes),
    REAL_FIX() {
      const value = operands.first;
      operands.giveWhole(Math.trunc(value), MATHS_COSTS.fix);
      system.setZero(Number.isInteger(value));
    },
    REAL_INT: () => operands.giveWhole(Math.floor(operands.first), MATHS_COSTS.int),
    REAL_TO_DECIMAL() {
      const value = operands.first;
      const decimal = toDecimal(value);
      operands.giveWhole(Number(decimal.digits), MATHS_COSTS.toDecimal);
      cpu.b = Math.sign(value) & 0xff;
      cpu.d = system.traits.decimalGivesSign ? cpu.b : 0;
      cpu.e = decimal.power & 0xff;
      cpu.hl = (cpu.hl + cpu.c - 1) & 0xffff;
    },
  };
}

function arithmeticTraps(operands: Operands): Traps {
  const { system } = operands;
  const { cpu } = system;
  const signedA = (): number => signedByte(cpu.a);
  return {
    REAL_ADD: () => operands.give(add(operands.first, operands.second), MATHS_COSTS.add),
    REAL_SUBTRACT: () => operands.give(subtract(operands.first, operands.second), MATHS_COSTS.subtract),
    REAL_SUBTRACT_REVERSED: () => operands.give(subtract(operands.second, operands.first), MATHS_COSTS.subtract),
    REAL_MULTIPLY() {
      const { first, second } = operands;
      operands.give(multiply(first, second), multiplyCost(first, second));
    },
    REAL_DIVIDE() {
      const quotient = divide(operands.first, operands.second);
      operands.give(quotient, divideCost(quotient), 'divide');
    },
    REAL_POWER() {
      const { first, second } = operands;
      operands.give(powerIn(system.traits, first, second), powerCost(first, second), 'power');
    },
    REAL_SCALE_BY_TEN: () => operands.give(scaleByTen(operands.first, signedA()), scaleByTenCost(signedA())),
    REAL_SCALE_BY_TWO() {
      // The exponent is changed even when it stood for zero.
      const exponent = system.memory.read((cpu.hl + 4) & 0xffff) + signedA();
      operands.give(limitRange(realFromParts(operands.longAt(cpu.hl), Math.max(0, exponent))), MATHS_COSTS.scaleByTwo);
    },
    REAL_NEGATE: () => operands.give(0 - operands.first, MATHS_COSTS.negate),
    REAL_COMPARE: () => reportSign(system, operands.first - operands.second, MATHS_COSTS.compare),
    REAL_SIGN: () => reportSign(system, operands.first, MATHS_COSTS.sign),
  };
}

function functionTraps(operands: Operands): Traps {
  const { cpu, memory, edition } = operands.system;
  const sineOrCosine = (calculate: typeof sin) => (): void => {
    const { first, degrees } = operands;
    const result = calculate(first, degrees);
    operands.give(result, sineCost(first, degrees, result));
  };
  return {
    REAL_SET_DEGREES: () => memory.write(DEGREES_ADDRESS[edition], cpu.a),
    REAL_PI: () => operands.give(PI, MATHS_COSTS.pi),
    REAL_SQR: () => operands.give(sqr(operands.first), sqrCost(operands.first)),
    REAL_LOG: () => operands.give(log(operands.first), logCost(operands.first), 'logarithm'),
    REAL_LOG10: () => operands.give(log10(operands.first), logCost(operands.first), 'logarithm'),
    REAL_EXP: () => operands.give(exp(operands.first), expCost(operands.first)),
    REAL_SIN: sineOrCosine(sin),
    REAL_COS: sineOrCosine(cos),
    REAL_TAN: () => operands.give(tan(operands.first, operands.degrees), tanCost(operands.first), 'tangent'),
    REAL_ATN: () => operands.give(atn(operands.first, operands.degrees), atnCost(operands.first)),
  };
}

function randomTraps(operands: Operands): Traps {
  const seed = SEED_ADDRESS[operands.system.edition];
  return {
    REAL_RND_RESET: () => operands.storeLong(seed, POWER_ON_SEED),
    REAL_RND_SEED: () => operands.storeLong(seed, seedFrom(operands.first)),
    REAL_LAST_RND: () => operands.give(randomOf(operands.longAt(seed)), MATHS_COSTS.lastRandom),
    REAL_RND() {
      operands.storeLong(seed, nextSeed(operands.longAt(seed)));
      operands.give(randomOf(operands.longAt(seed)), MATHS_COSTS.random);
    },
  };
}

/** The other entries leave IX at their first operand, which compiled programs rely on. */
const KEEP_IX = ['REAL_COPY', 'REAL_FROM_INTEGER', 'REAL_SET_DEGREES', 'REAL_PI', 'REAL_RND_RESET'];

export function realTraps(system: System): Traps {
  const { cpu } = system;
  const operands = new Operands(system);
  const groups = [conversionTraps, arithmeticTraps, functionTraps, randomTraps];
  const pointingIx = (trap: () => void) => (): void => {
    cpu.ix = cpu.hl;
    trap();
  };
  return Object.fromEntries(
    groups
      .flatMap((group) => Object.entries(group(operands)))
      .map(([name, trap]) => [name, KEEP_IX.includes(name) ? trap : pointingIx(trap)]),
  );
}

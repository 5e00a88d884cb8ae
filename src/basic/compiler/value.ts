import type { ValueType } from '../grammar/tree.ts';
import type { BasicTraits } from '../traits.ts';

/** The size of a whole number that may be anything. */
export const ANY_SIZE = 128;
export const INTEGER_BITS = 15;

/** A compiled expression. */
export interface Value {
  /** `real` only means a number that is not sure to fit 16 bits. */
  readonly type: ValueType;
  /** Gives a number, or the address of a string's descriptor. */
  readonly run: () => number;
  /**
   * 0, unless the ROM would hold the number as an integer for as long as it fitted. It is then whole and no larger than
   * 2 to this power, so that sums and products below 32 bits need no rounding.
   */
  readonly bits: number;
  readonly constant: number | undefined;
}

/** Whether the ROM would hold it as an integer, and so find its sign by the faulty `signOfInteger`. */
export const mayLoseSign = ({ bits }: Value, traits: BasicTraits): boolean => traits.losesSignOfIntegers && bits !== 0;

export const integerValue = (run: () => number, constant?: number): Value => ({
  type: 'integer',
  run,
  bits: INTEGER_BITS,
  constant,
});

export const realValue = (run: () => number, constant?: number): Value => ({ type: 'real', run, bits: 0, constant });

export const wholeValue = (run: () => number, bits = ANY_SIZE): Value => ({
  type: 'real',
  run,
  bits,
  constant: undefined,
});

export const stringValue = (run: () => number): Value => ({ type: 'string', run, bits: 0, constant: undefined });

export const valueOfType = (type: ValueType, run: () => number): Value =>
  type === 'integer' ? integerValue(run) : type === 'real' ? realValue(run) : stringValue(run);

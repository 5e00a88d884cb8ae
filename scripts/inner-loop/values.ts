// What an expression comes to: a value that is known while translating, or WebAssembly text that works it out.

/** Every number is a 32-bit integer, but for the elements of a Float64Array, which can only be moved about. */
export type NumberType = 'i32' | 'f64';

export interface Known {
  readonly known: unknown;
}

export interface Computed {
  readonly code: string;
  readonly type: NumberType | 'void';
}

export type Value = Known | Computed;

/** Something that can be read, and perhaps assigned to. */
export interface Place {
  /** Code that must run first, once. */
  readonly setUp?: string;
  read(): Value;
  write?(code: string): string;
}

export const integer = (code: string): Computed => ({ code, type: 'i32' });
export const effect = (code: string): Computed => ({ code, type: 'void' });
export const fixed = (known: unknown): Place => ({ read: () => ({ known }) });

export const isKnown = (value: Value): value is Known => 'known' in value;
export const isNumeric = (value: unknown): boolean => typeof value === 'number' || typeof value === 'boolean';
export const typeOf = (value: Value): Computed['type'] => (isKnown(value) ? 'i32' : value.type);

export function codeOf(value: Value): string {
  if (!isKnown(value)) return value.code;
  const number = Number(value.known);
  if (!isNumeric(value.known) || number !== (number | 0)) throw new Error(`${value.known} is not a 32-bit integer.`);
  return `(i32.const ${number})`;
}

export function knownOf(value: Value): unknown {
  if (!isKnown(value)) throw new Error('This must be the same every time.');
  return value.known;
}

/** The code for a value's effects alone. */
export function discard(value: Value): string {
  if (isKnown(value)) return '';
  return value.type === 'void' ? value.code : `(drop ${value.code})`;
}

/** A value that follows some other code. */
export function after(code: string, value: Value): Value {
  if (code === '') return value;
  const type = typeOf(value);
  return type === 'void'
    ? effect(code + discard(value))
    : { code: `(block (result ${type}) ${code} ${codeOf(value)})`, type };
}

/** By operator: its instruction, and what it does. `/` has no instruction, because its result may be a fraction. */
const OPERATORS: Record<string, [instruction: string | undefined, fold: (a: number, b: number) => unknown]> = {
  '+': ['add', (a, b) => a + b],
  '-': ['sub', (a, b) => a - b],
  '*': ['mul', (a, b) => a * b],
  '/': [undefined, (a, b) => a / b],
  '%': ['rem_s', (a, b) => a % b],
  '&': ['and', (a, b) => a & b],
  '|': ['or', (a, b) => a | b],
  '^': ['xor', (a, b) => a ^ b],
  '<<': ['shl', (a, b) => a << b],
  '>>': ['shr_s', (a, b) => a >> b],
  '<': ['lt_s', (a, b) => a < b],
  '<=': ['le_s', (a, b) => a <= b],
  '>': ['gt_s', (a, b) => a > b],
  '>=': ['ge_s', (a, b) => a >= b],
  '===': ['eq', (a, b) => a === b],
  '!==': ['ne', (a, b) => a !== b],
};

export function operate(operator: string, left: Value, right: Value): Value {
  const [instruction, fold] = OPERATORS[operator] ?? [];
  if (fold && isKnown(left) && isKnown(right)) return { known: fold(left.known as number, right.known as number) };
  if (!instruction) throw new Error(`The operator ${operator} is not translated.`);
  return integer(`(i32.${instruction} ${codeOf(left)} ${codeOf(right)})`);
}

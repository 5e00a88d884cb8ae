// WebAssembly's instructions, as functions that take the code of their operands: `i32.add(x, 1)`.
// Only those that turbo uses are here. The encoding is in chapter 5 of https://webassembly.github.io/spec/core/.

/** Bytes, more code, or a function that writes what is known only once the whole module is. */
export type Code = readonly (number | Code | ((out: Encoder) => void))[];

/** A plain number stands for a constant of the instruction's type. */
export type Operand = Code | number;

export const TYPE = { i32: 0x7f, i64: 0x7e, f64: 0x7c } as const;
export type TypeName = keyof typeof TYPE;

export class Encoder {
  readonly bytes: number[] = [];
  /** How many blocks are open. */
  depth = 0;

  write(code: Code): void {
    for (const part of code) {
      if (typeof part === 'number') this.bytes.push(part);
      else if (typeof part === 'function') part(this);
      else this.write(part);
    }
  }
}

export function unsigned(value: number): Code {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? [value & 0x7f] : [(value & 0x7f) | 0x80, signed(value >> 7)];
}

function signedLong(value: bigint): Code {
  const low = Number(value & 0x7fn);
  return value >= -0x40n && value < 0x40n ? [low] : [low | 0x80, signedLong(value >> 7n)];
}

const int = (operand: Operand): Code => (typeof operand === 'number' ? [0x41, signed(operand | 0)] : operand);
const long = (operand: Operand): Code => (typeof operand === 'number' ? [0x42, signed(operand)] : operand);
const float = (operand: Operand): Code =>
  typeof operand === 'number' ? [0x44, ...new Uint8Array(Float64Array.of(operand).buffer)] : operand;

type Typed = (operand: Operand) => Code;

const unary =
  (typed: Typed, ...opcode: number[]) =>
  (x: Operand): Code => [typed(x), opcode];
const binary =
  (typed: Typed, opcode: number) =>
  (x: Operand, y: Operand): Code => [typed(x), typed(y), opcode];
const select =
  (typed: Typed) =>
  (condition: Code, ifTrue: Operand, ifFalse: Operand): Code => [typed(ifTrue), typed(ifFalse), condition, 0x1b];

/** The offset may be negative, which that of the instruction may not. */
const place = (address: Operand, offset: number): Code => (offset < 0 ? i32.add(address, offset) : int(address));
const load =
  (opcode: number) =>
  (address: Operand, offset = 0): Code => [place(address, offset), opcode, 0, unsigned(Math.max(0, offset))];
const store =
  (opcode: number) =>
  (address: Operand, offset: number, value: Operand): Code => [
    place(address, offset),
    int(value),
    [opcode, 0, unsigned(Math.max(0, offset))],
  ];

export const i32 = {
  of: int,
  select: select(int),
  load: load(0x28),
  load8_s: load(0x2c),
  load8_u: load(0x2d),
  load16_s: load(0x2e),
  load16_u: load(0x2f),
  store: store(0x36),
  store8: store(0x3a),
  store16: store(0x3b),
  eqz: unary(int, 0x45),
  eq: binary(int, 0x46),
  ne: binary(int, 0x47),
  lt_s: binary(int, 0x48),
  lt_u: binary(int, 0x49),
  gt_s: binary(int, 0x4a),
  gt_u: binary(int, 0x4b),
  le_s: binary(int, 0x4c),
  ge_s: binary(int, 0x4e),
  ge_u: binary(int, 0x4f),
  add: binary(int, 0x6a),
  sub: binary(int, 0x6b),
  mul: binary(int, 0x6c),
  div_s: binary(int, 0x6d),
  rem_s: binary(int, 0x6f),
  and: binary(int, 0x71),
  or: binary(int, 0x72),
  xor: binary(int, 0x73),
  shl: binary(int, 0x74),
  wrap_i64: unary(long, 0xa7),
  trunc_sat_f64_s: unary(float, 0xfc, 2),
};

export const i64 = {
  of: long,
  /** A constant of more than 32 bits. */
  big: (value: bigint): Code => [0x42, signedLong(BigInt.asIntN(64, value))],
  select: select(long),
  load: load(0x29),
  load8_u: load(0x31),
  load32_s: load(0x34),
  store: store(0x37),
  lt_u: binary(long, 0x54),
  gt_u: binary(long, 0x56),
  ctz: unary(long, 0x7a),
  add: binary(long, 0x7c),
  sub: binary(long, 0x7d),
  and: binary(long, 0x83),
  or: binary(long, 0x84),
  xor: binary(long, 0x85),
  shl: binary(long, 0x86),
  shr_u: binary(long, 0x88),
  extend_i32_u: unary(int, 0xad),
  reinterpret_f64: unary(float, 0xbd),
};

export const f64 = {
  of: float,
  select: select(float),
  eq: binary(float, 0x61),
  ne: binary(float, 0x62),
  lt: binary(float, 0x63),
  gt: binary(float, 0x64),
  le: binary(float, 0x65),
  ge: binary(float, 0x66),
  abs: unary(float, 0x99),
  floor: unary(float, 0x9c),
  trunc: unary(float, 0x9d),
  add: binary(float, 0xa0),
  mul: binary(float, 0xa2),
  div: binary(float, 0xa3),
  min: binary(float, 0xa4),
  max: binary(float, 0xa5),
  copysign: binary(float, 0xa6),
  convert_i32_s: unary(int, 0xb7),
  convert_i32_u: unary(int, 0xb8),
  reinterpret_i64: unary(long, 0xbf),
};

/** A place to jump to: the end of a block, or the start of a loop. */
export class Label {
  private depth = 0;

  openBlock(): Code {
    return this.open(0x02);
  }

  openLoop(): Code {
    return this.open(0x03);
  }

  openIf(condition: Code): Code {
    return [condition, this.open(0x04)];
  }

  jump(): Code {
    return [0x0c, this.distance()];
  }

  jumpIf(condition: Code): Code {
    return [condition, 0x0d, this.distance()];
  }

  static jumpByIndex(index: Code, labels: readonly Label[], otherwise: Label): Code {
    return [index, 0x0e, unsigned(labels.length), [...labels, otherwise].map((label) => label.distance())];
  }

  private open(opcode: number): Code {
    const noResult = 0x40;
    return [opcode, noResult, (out) => (this.depth = ++out.depth)];
  }

  private distance(): Code {
    return [(out) => out.write(unsigned(out.depth - this.depth))];
  }
}

/** Closes the innermost block, loop or `if`. */
export const END: Code = [0x0b, (out) => out.depth--];

export const when = (condition: Code, ...body: Code[]): Code => [new Label().openIf(condition), body, END];

export function repeatWhile(condition: Code, ...body: Code[]): Code {
  const again = new Label();
  return [again.openLoop(), when(condition, body, again.jump()), END];
}

export const returning = (value: Operand): Code => [int(value), 0x0f];

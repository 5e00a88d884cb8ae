// Where the compiled code finds the machine. The arena's arrays are already in its memory. After them go a copy of each
// field that it uses, and the constant tables.
import type { Cpc } from '../../src/machine/cpc.ts';
import { ARENA_SIZE } from '../../src/machine/inner-loop/shared-arena.ts';
import { fixed, integer, isNumeric, type NumberType, type Place } from './values.ts';

/** Any other field that holds nothing may be set later, so it cannot be built in. */
const PARTS_OF_A_PLUS = ['asic', 'plusBus'];

/** An index outside its array would reach whatever lies beside it. For tests, it can stop the machine instead. */
const CHECKS_BOUNDS = Boolean(process.env.PATATRAC_CHECK_BOUNDS);
export const BOUNDS_CHECK = `(func $check (param $offset i32) (param $last i32) (result i32)
  (if (i32.gt_u (local.get $offset) (local.get $last)) (then (unreachable))) (local.get $offset))`;

export interface Field {
  /** As JavaScript, such as `cpc.cpu.pc`. */
  readonly path: string;
  readonly address: number;
  readonly isBoolean: boolean;
  isWritten: boolean;
}

/** How one type of element is loaded and stored. `shift` turns an index into bytes. */
export interface Access {
  readonly type: NumberType;
  readonly load: string;
  readonly store: string;
  readonly shift: number;
}

export const ACCESSES: Record<string, Access> = {
  Uint8: { type: 'i32', load: 'i32.load8_u', store: 'i32.store8', shift: 0 },
  Uint16: { type: 'i32', load: 'i32.load16_u', store: 'i32.store16', shift: 1 },
  Int32: { type: 'i32', load: 'i32.load', store: 'i32.store', shift: 2 },
  Float64: { type: 'f64', load: 'f64.load', store: 'f64.store', shift: 3 },
};

export class Layout {
  readonly fields = new Map<string, Field>();
  readonly tables = new Map<object, { address: number; bytes: Uint8Array }>();
  private readonly paths = new Map<unknown, string>();
  private readonly buffer: ArrayBuffer;
  private end: number;

  constructor(cpc: Cpc) {
    this.buffer = cpc.arena.buffer;
    this.end = cpc.arena.used;
    this.paths.set(cpc, 'cpc');
    for (const [name, part] of Object.entries(cpc)) this.paths.set(part, `cpc.${name}`);
  }

  /** Undefined for what is no part of the machine. */
  pathOf(object: unknown): string | undefined {
    return typeof object === 'object' && !Object.isFrozen(object) ? this.paths.get(object) : undefined;
  }

  fieldAt(path: string): Field {
    const field = this.fields.get(path);
    if (!field) throw new Error(`The inner loop does not use ${path}.`);
    return field;
  }

  /** A machine's numbers and booleans change. Its objects never do, nor does anything frozen or outside it. */
  field(object: object, key: string | number): Place {
    const value: unknown = Reflect.get(object, key);
    const owner = this.pathOf(object);
    if (!owner || (Array.isArray(object) && key === 'length')) return fixed(value);
    const path = typeof key === 'number' ? `${owner}[${key}]` : `${owner}.${key}`;
    if (ArrayBuffer.isView(object)) throw new Error(`${path} may differ from one machine to another.`);
    if (!isNumeric(value)) {
      const isObject = typeof value === 'object' && value !== null;
      if (!isObject && !PARTS_OF_A_PLUS.includes(String(key))) throw new Error(`${path} may change.`);
      if (!this.paths.has(value)) this.paths.set(value, path);
      return fixed(value);
    }
    const field = this.fields.get(path) ?? {
      path,
      address: this.reserve(4),
      isBoolean: typeof value === 'boolean',
      isWritten: false,
    };
    this.fields.set(path, field);
    return {
      read: () => integer(`(i32.load (i32.const ${field.address}))`),
      write(code) {
        field.isWritten = true;
        return `(i32.store (i32.const ${field.address}) ${code})`;
      },
    };
  }

  /** An element, whose place in the array is the code `offset`, in bytes. */
  element(array: ArrayBufferView | number[], { type, load, store, shift }: Access, offset: string): Place {
    const last = (Array.isArray(array) ? array.length * 4 : array.byteLength) - (1 << shift);
    const checked = CHECKS_BOUNDS ? `(call $check ${offset} (i32.const ${last}))` : offset;
    const isShared = ArrayBuffer.isView(array) && array.buffer === this.buffer;
    const where = `offset=${isShared ? array.byteOffset : this.addressOfTable(array)} ${checked}`;
    return {
      read: () => ({ code: `(${load} ${where})`, type }),
      write: isShared ? (code) => `(${store} ${where} ${code})` : undefined,
    };
  }

  private addressOfTable(array: ArrayBufferView | number[]): number {
    if (this.pathOf(array)) throw new Error(`${this.pathOf(array)} must come from the arena.`);
    const { buffer, byteOffset, byteLength } = Array.isArray(array) ? Int32Array.from(array) : array;
    const table = this.tables.get(array) ?? {
      address: this.reserve(byteLength),
      bytes: new Uint8Array(buffer, byteOffset, byteLength),
    };
    this.tables.set(array, table);
    return table.address;
  }

  private reserve(bytes: number): number {
    const address = bytes > 4 ? (this.end + 7) & ~7 : (this.end + 3) & ~3;
    this.end = address + bytes;
    if (this.end > ARENA_SIZE) throw new Error('The arena is too small.');
    return address;
  }
}

import type { Arena, ArrayType } from '../../chips/arena.ts';
import { type WasmMemory, wasm } from '../../common/web-assembly.ts';

/** Room for the largest machine. A page of 64 KB that is never touched costs nothing. */
export const ARENA_PAGES = 34;
export const ARENA_SIZE = ARENA_PAGES * 0x10000;

function createMemory(): WasmMemory | undefined {
  try {
    return wasm && new wasm.Memory({ initial: ARENA_PAGES, maximum: ARENA_PAGES });
  } catch {
    // The engine reserves gigabytes of addresses for each, which a host may limit.
    return undefined;
  }
}

/** One machine's arrays, one after another in a WebAssembly memory. Machines of a kind have them at the same places. */
export class SharedArena implements Arena {
  readonly memory = createMemory();
  readonly buffer = this.memory?.buffer ?? new ArrayBuffer(ARENA_SIZE);
  /** In bytes. */
  used = 0;

  allocate<Elements>(type: ArrayType<Elements>, length: number): Elements {
    const elements = new type(this.buffer, this.used, length);
    this.used += (length * type.BYTES_PER_ELEMENT + 7) & ~7;
    return elements;
  }
}

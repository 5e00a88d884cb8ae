// The machine's bytes live in a WebAssembly memory, so that code which BASIC's turbo compiles can work on them.

/** A `WebAssembly.Memory`. */
export interface WasmMemory {
  readonly buffer: ArrayBuffer;
}

declare const WebAssembly: { Memory: new (pages: { initial: number; maximum: number }) => WasmMemory };

const WASM_PAGE_SIZE = 0x10000;

/** Nothing if the host has no WebAssembly, or will not reserve the address space of one more memory. */
export function allocateWasmMemory(size: number): WasmMemory | undefined {
  const pages = Math.ceil(size / WASM_PAGE_SIZE);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages });
  } catch {
    return undefined;
  }
}

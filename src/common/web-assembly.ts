// Every host's WebAssembly has these, but their types come only with those of the DOM.

export interface WasmMemory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

interface Wasm {
  readonly Memory: new (pages: { initial: number; maximum: number }) => WasmMemory;
  readonly Module: new (code: Uint8Array) => object;
  readonly Instance: new (
    module: object,
    imports: object,
  ) => { readonly exports: { run(...values: number[]): number } };
}

/** Undefined in a browser's locked-down mode. */
export const wasm = (globalThis as unknown as { WebAssembly?: Wasm }).WebAssembly;

const EMPTY_MODULE = Uint8Array.of(0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** A site's Content Security Policy can forbid it. */
export function allowsWebAssembly(): boolean {
  try {
    return wasm !== undefined && Boolean(new wasm.Module(EMPTY_MODULE));
  } catch {
    return false;
  }
}

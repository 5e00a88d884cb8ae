// Every host's WebAssembly has these, but their types come only with those of the DOM.

export interface WasmMemory {
  readonly buffer: ArrayBuffer;
}

interface Wasm {
  readonly Memory: new (pages: { initial: number; maximum: number }) => WasmMemory;
  readonly Module: new (code: Uint8Array) => object;
  readonly Instance: new (module: object, imports: object) => { readonly exports: { run(): void } };
}

/** Undefined in a browser's locked-down mode. */
export const wasm = (globalThis as unknown as { WebAssembly?: Wasm }).WebAssembly;

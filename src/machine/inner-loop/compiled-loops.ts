/**
 * The machine's inner loop as WebAssembly. The build translates `Cpc.runInnerLoop`, and all that it calls, once for each
 * kind of machine: see scripts/inner-loop/. Both forms leave the same state, so a machine can change between them at any
 * frame, and runs the TypeScript wherever the other cannot be had.
 */

import { strToU8 } from 'fflate';
import { wasm } from '../../common/web-assembly.ts';
import type { Cpc } from '../cpc.ts';

/** Joins the compiled code to one machine, whose arrays it shares and whose other fields it has copies of. */
export interface Link {
  /** The methods that the compiled code calls. */
  readonly methods: object;
  copyIn(): void;
  copyOut(): void;
}

export interface CompiledLoop {
  /** In Base64. */
  readonly code: string;
  link(cpc: Cpc, words: Int32Array): Link;
}

/** A CRTC's type, or "plus". */
export const kindOf = (cpc: Cpc): string => (cpc.plus ? 'plus' : String(cpc.crtc.type));

let loops: Readonly<Record<string, CompiledLoop>> = {};
const modules = new Map<CompiledLoop, object>();

/** A host calls this once. The loops are not imported here, because the page fetches them after its first view. */
export function useCompiledLoops(compiled: typeof loops): void {
  loops = compiled;
}

declare function atob(base64: string): string;

/** Gives what to call in place of `cpc.runInnerLoop`, or undefined if there is nothing yet. */
export function startCompiledLoop(cpc: Cpc): (() => void) | undefined {
  const { memory, buffer } = cpc.arena;
  const loop = loops[kindOf(cpc)];
  if (!wasm || !memory || !loop) return undefined;
  const { methods, copyIn, copyOut } = loop.link(cpc, new Int32Array(buffer));
  try {
    const module = modules.get(loop) ?? new wasm.Module(strToU8(atob(loop.code), true));
    modules.set(loop, module);
    const { run } = new wasm.Instance(module, { machine: { memory }, methods }).exports;
    return () => {
      copyIn();
      run();
      copyOut();
    };
  } catch {
    // A site's Content Security Policy can forbid WebAssembly.
    loops = {};
    return undefined;
  }
}

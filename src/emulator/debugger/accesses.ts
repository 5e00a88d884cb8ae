// Sees the machine's reads and writes. Its methods are wrapped only while something is watched, so that a machine with
// no watchpoint pays nothing for them.
import type { Cpc } from '../../machine/cpc.ts';

export type AccessKind = 'read' | 'write' | 'input' | 'output';

export type OnAccess = (kind: AccessKind, address: number, value: number) => void;

/** Puts `wrap(method)` in front of an object's method. Gives the function that takes it away again. */
function wrapMethod<Owner extends object, Name extends keyof Owner>(
  owner: Owner,
  name: Name,
  wrap: (method: Owner[Name]) => Owner[Name],
): () => void {
  owner[name] = wrap((owner[name] as (...operands: unknown[]) => unknown).bind(owner) as Owner[Name]);
  return () => Reflect.deleteProperty(owner, name);
}

/** The Z80, the firmware and BASIC's PEEK and POKE all come through these. Gives the function that stops the watch. */
export function watchAccesses(cpc: Cpc, onAccess: OnAccess): () => void {
  const reading = (kind: AccessKind) => (read: (address: number) => number) => (address: number) => {
    const value = read(address);
    onAccess(kind, address, value);
    return value;
  };
  const writing =
    (kind: AccessKind) =>
    <Rest extends unknown[]>(write: (address: number, value: number, ...rest: Rest) => void) =>
    (address: number, value: number, ...rest: Rest) => {
      write(address, value, ...rest);
      onAccess(kind, address, value & 0xff);
    };
  const undoings = [
    wrapMethod(cpc.memory, 'read', reading('read')),
    wrapMethod(cpc.memory, 'peek', reading('read')),
    wrapMethod(cpc.memory, 'write', writing('write')),
    wrapMethod(cpc, 'input', reading('input')),
    wrapMethod(cpc, 'output', writing('output')),
  ];
  return () => {
    // V8 keeps an object fast only if the property that is deleted is the one that was added last.
    for (const undo of undoings.toReversed()) undo();
  };
}

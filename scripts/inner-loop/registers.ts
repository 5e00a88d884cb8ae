// Keeps the busiest fields in locals for the length of one function. An engine would load and store them at every use,
// because it cannot tell that a write to the CPC's RAM leaves them alone.

/** WebAssembly text, parsed. */
export type Tree = string | Tree[];

/** `body` is a function that returns nothing, and ends only at its end. `addresses` are those of the fields. */
export function keepInLocals(body: Tree[], addresses: readonly number[]): Tree[] {
  const nameOf = (address: number | string): string => `$field${address}`;
  const loads = addresses.map((at) => ['local.set', nameOf(at), ['i32.load', ['i32.const', `${at}`]]]);
  const stores = addresses.map((at) => ['i32.store', ['i32.const', `${at}`], ['local.get', nameOf(at)]]);

  function rewrite(tree: Tree): Tree[] {
    if (typeof tree === 'string') return [tree];
    const [instruction, first, ...rest] = tree.flatMap(rewrite);
    // The operands may change the fields, so they come before the stores.
    if (instruction === 'call') return [...rest, ...stores, ['call', first], ...loads];
    const isKept = first?.[0] === 'i32.const' && addresses.includes(Number(first[1]));
    if (isKept && instruction === 'i32.load') return [['local.get', nameOf(first[1] as string)]];
    if (isKept && instruction === 'i32.store') return [['local.set', nameOf(first[1] as string), ...rest]];
    return [first === undefined ? [instruction] : [instruction, first, ...rest]];
  }

  const declarations = addresses.map((at) => ['local', nameOf(at), 'i32']);
  return [...body.slice(0, -1), ...declarations, ...loads, ...rewrite(body[body.length - 1]), ...stores];
}

import type { ValueType } from '../../../basic/grammar/tree.ts';
import { readVariables, type StoredValue } from '../../../basic/inspect.ts';
import { formatInFull } from '../../../basic/numbers/format.ts';
import type { Emulator } from '../../../emulator/emulator.ts';
import { fromCpc } from '../../../listing/characters.ts';
import type { Language } from '../../../machine/models.ts';

const SUFFIXES: Readonly<Record<ValueType, string>> = { integer: '%', real: '', string: '$' };

export function labelOf({ name, type }: { readonly name: string; readonly type: ValueType }): string {
  return name.toLowerCase() + SUFFIXES[type];
}

export function showValue(value: StoredValue, language: Language): string {
  return typeof value === 'string' ? `"${fromCpc(value, language)}"` : formatInFull(value);
}

/** What a variable holds now. A name without a suffix may have any type, by DEFINT or DEFSTR. */
export function valueOfName({ cpc, build }: Emulator, spelling: string): string | undefined {
  const label = spelling.toLowerCase().replace('!', '');
  const { variables } = readVariables(cpc);
  const variable =
    variables.find((each) => labelOf(each) === label) ?? variables.find(({ name }) => name.toLowerCase() === label);
  return variable && showValue(variable.value, build.language);
}

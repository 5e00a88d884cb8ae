import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type ArrayView, readVariables } from '../../../basic/inspect.ts';
import { usePage } from '../../ui/context.ts';
import { useTicker } from '../../ui/hooks.ts';
import { useBench, useWords } from '../context.ts';
import { labelOf, showValue } from '../machine/variables.ts';

const REFRESH_MS = 250;
const ELEMENTS_AT_ONCE = 120;

function subscriptsOf(index: number, bounds: readonly number[]): string {
  let rest = index;
  const subscripts = bounds.map((bound) => {
    const subscript = rest % (bound + 1);
    rest = Math.floor(rest / (bound + 1));
    return subscript;
  });
  return `(${subscripts.join(',')})`;
}

function Cell({ name, value }: { name: string; value: string }): JSX.Element {
  return (
    <div class={value.length > 14 ? 'long' : ''}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function ArrayDetails({ array }: { array: ArrayView }): JSX.Element {
  const [shown, setShown] = useState(0);
  const { language } = usePage().session.build.value;
  const words = useWords();
  return (
    <details onToggle={(event) => setShown(event.currentTarget.open ? ELEMENTS_AT_ONCE : 0)}>
      <summary>{`${labelOf(array)}(${array.bounds.join(',')})`}</summary>
      <dl class="values">
        {Array.from({ length: Math.min(shown, array.length) }, (_, index) => subscriptsOf(index, array.bounds)).map(
          (name, index) => (
            <Cell key={name} name={name} value={showValue(array.at(index), language)} />
          ),
        )}
      </dl>
      {shown < array.length && (
        <button type="button" class="fix" onClick={() => setShown(shown * 2)}>
          {words.more}
        </button>
      )}
    </details>
  );
}

export function Variables(): JSX.Element {
  useTicker(REFRESH_MS);
  const { emulator } = usePage().session;
  const { runner } = useBench();
  const words = useWords();
  const { variables, arrays } = readVariables(emulator.cpc);
  if (variables.length + arrays.length === 0) {
    return <p class="hint">{runner.stoppedAt.value ? words.noVariablesYet : words.variablesHint}</p>;
  }
  const byName = <Each extends { name: string }>(all: Each[]): Each[] =>
    all.sort((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      <dl class="values">
        {byName(variables).map((variable) => (
          <Cell
            key={labelOf(variable)}
            name={labelOf(variable)}
            value={showValue(variable.value, emulator.build.language)}
          />
        ))}
      </dl>
      {byName(arrays).map((array) => (
        <ArrayDetails key={labelOf(array)} array={array} />
      ))}
    </>
  );
}

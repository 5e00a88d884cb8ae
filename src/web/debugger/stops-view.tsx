import type { JSX } from 'preact';
import { hex } from '../../common/numbers.ts';
import { chooseFiles, readFile } from '../files.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button, Section } from '../ui/controls.tsx';
import { useWords } from '../workbench/context.ts';
import type { Debugger } from './debugger.ts';
import { STOP_KINDS, type Stop } from './stops.ts';

function Row({ stop, model }: { stop: Stop; model: Debugger }): JSX.Element {
  const [t, words] = [useText(), useWords().debugger];
  const { kind, address, length = 1, condition } = stop;
  const name = kind === 'input' || kind === 'output' ? undefined : model.names.value.at(address, false);
  const place = `&${hex(address, 4)}${length > 1 ? `–&${hex(address + length - 1, 4)}` : ''}`;
  const text = [words.stopKinds[kind], place, name, condition && `${words.when} ${condition}`]
    .filter(Boolean)
    .join(' ');
  return (
    <li>
      <span>{text}</span>
      <Button bare icon="close" label={`${t.common.delete} ${text}`} onPress={() => model.removeStop(stop)} />
    </li>
  );
}

export function StopsView({ model }: { model: Debugger }): JSX.Element {
  const { notices } = usePage();
  const words = useWords().debugger;
  const add = (event: SubmitEvent): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const [kind, place, condition] = ['kind', 'place', 'condition'].map((name) => String(fields.get(name)).trim());
    const [address, last] = place.split('..', 2).map((text) => model.readAddress(text));
    if (address === undefined || (place.includes('..') && last === undefined)) return;
    const length = kind === 'execute' ? 1 : Math.max(1, (last ?? address) - address + 1);
    void notices.attempt(() => model.addStop({ kind: kind as Stop['kind'], address, length, condition }));
  };
  const loadSymbols = async (): Promise<void> => {
    const [chosen] = await chooseFiles();
    if (chosen) model.loadSymbolFile(await readFile(chosen));
  };
  return (
    <Section title={words.stops}>
      <form class="stop-form" onSubmit={add}>
        <select name="kind" aria-label={words.stopOn}>
          {STOP_KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {words.stopKinds[kind]}
            </option>
          ))}
        </select>
        <input
          type="text"
          name="place"
          required
          spellcheck={false}
          aria-label={words.stopPlace}
          placeholder="C000..C04F"
        />
        <input
          type="text"
          name="condition"
          spellcheck={false}
          aria-label={words.condition}
          placeholder={`${words.when} a=13`}
        />
        <button type="submit" class="button">
          {words.add}
        </button>
      </form>
      <ul class="stops">
        {model.stops.value.map((stop) => (
          <Row key={`${stop.kind} ${stop.address}`} stop={stop} model={model} />
        ))}
      </ul>
      <div class="buttons">
        <Button icon="folder" label={words.loadSymbols} onPress={loadSymbols} />
      </div>
    </Section>
  );
}

import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { ByteFinder, type Clue } from '../../emulator/byte-finder.ts';
import { MOST_POKES, type Poke, parsePokes } from '../../emulator/pokes.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button, Section } from '../ui/controls.tsx';
import { useTicker } from '../ui/hooks.ts';

const REFRESH_MS = 400;
const MOST_LISTED = 8;
const CLUES: readonly Clue[] = ['oneLess', 'same', 'less', 'more'];

const hexOf = (address: number): string => `&${address.toString(16).toUpperCase().padStart(4, '0')}`;
const textOf = (pokes: readonly Poke[]): string => pokes.map(([at, byte]) => `${hexOf(at)},${byte}`).join(' : ');

function NewPoke(): JSX.Element {
  const { session, navigation } = usePage();
  const t = useText();
  const [problem, setProblem] = useState<string>();
  const add = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const { pokes, wrong } = parsePokes(String(fields.get('pokes')), session.emulator.cpc.memory.ram.length);
    if (wrong !== undefined || pokes.length === 0) setProblem(t.game.notPoke(wrong ?? ''));
    else if (pokes.length > MOST_POKES) setProblem(t.game.tooManyPokes(MOST_POKES));
    else {
      setProblem(undefined);
      session.cheats.add(String(fields.get('name')).trim(), pokes);
      event.currentTarget.reset();
      navigation.focusScreen();
    }
  };
  return (
    <form class="new-poke" onSubmit={add}>
      <input type="text" name="pokes" required aria-label="POKE" placeholder="POKE &1F40,0" autocomplete="off" />
      <input type="text" name="name" maxLength={40} aria-label={t.game.pokeName} placeholder={t.game.pokeName} />
      <button type="submit" class="button" onClick={(event) => event.stopPropagation()}>
        {t.game.addPoke}
      </button>
      {problem && (
        <p class="hint wrong" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}

export function PokesSection(): JSX.Element {
  const { cheats } = usePage().session;
  const t = useText();
  useTicker(REFRESH_MS);
  return (
    <Section title={t.game.pokes}>
      {cheats.all.value.length > 0 && (
        <ul class="rows">
          {cheats.all.value.map(({ name, pokes, isOn }, index) => (
            <li class="row" key={index}>
              <label class="row-main">
                <span class="row-name">
                  {name || 'POKE'}
                  <small>{cheats.isWaiting(index) ? `${textOf(pokes)} · ${t.game.waiting}` : textOf(pokes)}</small>
                </span>
                <input
                  type="checkbox"
                  class="switch"
                  checked={isOn}
                  onChange={(event) => cheats.turn(index, event.currentTarget.checked)}
                />
              </label>
              <Button
                bare
                icon="bin"
                label={t.game.remove(name || textOf(pokes))}
                onPress={() => cheats.remove(index)}
              />
            </li>
          ))}
        </ul>
      )}
      <NewPoke />
      <p class="hint">{t.game.pokesHint}</p>
    </Section>
  );
}

function Candidates({ addresses }: { addresses: readonly number[] }): JSX.Element {
  const { cheats, emulator } = usePage().session;
  const t = useText();
  useTicker(REFRESH_MS);
  const { memory } = emulator.cpc;
  // One more than is left, or a game that is on its last life would end before the byte was put back.
  const hold = (address: number): void =>
    cheats.add(t.game.lives, [[address, Math.min(0xff, memory.ram[address] + 1)]]);
  const isHeld = (address: number): boolean => cheats.all.value.some(({ pokes }) => pokes[0]?.[0] === address);
  return (
    <ul class="rows">
      {addresses.map((address) => (
        <li class="row" key={address}>
          <span class="row-main candidate">{`${hexOf(address)} = ${memory.ram[address]}`}</span>
          <Button label={t.game.hold} disabled={isHeld(address)} onPress={() => hold(address)} />
        </li>
      ))}
    </ul>
  );
}

export function FinderSection(): JSX.Element {
  const { cheats, emulator } = usePage().session;
  const t = useText();
  const finder = cheats.finder.value;
  const count = finder?.candidates.length ?? 0;
  const goTo = (next: ByteFinder | undefined): void => {
    cheats.finder.value = next;
  };
  const begin = (): void => goTo(new ByteFinder(emulator.cpc.memory.ram));
  const status = count === 0 ? t.game.noneLeft : count > MOST_LISTED ? t.game.manyLeft(count) : t.game.fewLeft;
  return (
    <Section title={t.game.finder}>
      <p class="hint" role="status">
        {!finder ? t.game.finderHint : finder.previous ? status : t.game.firstStep}
      </p>
      {finder && count > 0 && count <= MOST_LISTED && <Candidates addresses={[...finder.candidates]} />}
      {finder && count > 0 && (
        <div class="buttons">
          {CLUES.map((clue) => (
            <Button
              key={clue}
              primary={clue === 'oneLess'}
              label={t.game.clues[clue]}
              onPress={() => goTo(finder.narrow(emulator.cpc.memory.ram, clue))}
            />
          ))}
        </div>
      )}
      <div class="buttons">
        <Button icon="search" label={finder ? t.game.searchAgain : t.game.search} onPress={begin} />
        {finder?.previous && <Button icon="undo" label={t.game.takeBack} onPress={() => goTo(finder.previous)} />}
      </div>
    </Section>
  );
}

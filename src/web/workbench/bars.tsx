// The bars that come over the text when the CPC has something to say or to ask.
import type { JSX } from 'preact';
import { hex } from '../../common/numbers.ts';
import { describePause } from '../debugger/pause-reason.ts';
import { useText } from '../ui/context.ts';
import { Button } from '../ui/controls.tsx';
import { useBench, useWords } from './context.ts';
import { nameLines } from './machine/program-link.ts';
import { binaryName } from './parts.ts';

export function StepBar(): JSX.Element | null {
  const { runner } = useBench();
  const words = useWords();
  const place = runner.stoppedAt.value;
  if (!place && !runner.isStepping.value) return null;
  const disabled = !place;
  return (
    <div class="bench-bar stepping">
      <p role="status">{place ? words.stoppedIn(place.line) : words.statementRuns}</p>
      <Button label={words.goOn} icon="play" onPress={() => runner.goOn()} />
      <Button label={words.step} icon="step" disabled={disabled} onPress={() => runner.step('into')} />
      <Button bare label={words.stepOver} icon="forward" disabled={disabled} onPress={() => runner.step('over')} />
      <Button bare label={words.stepOut} icon="up" disabled={disabled} onPress={() => runner.step('out')} />
    </div>
  );
}

export function SourceStepBar(): JSX.Element | null {
  const { source, runner, debug, services } = useBench();
  const [t, words] = [useText(), useWords()];
  if (source.stoppedAt.value === undefined) return null;
  return (
    <div class="bench-bar stepping">
      <p role="status">{describePause(services.session, t)}</p>
      <Button label={words.goOn} icon="play" onPress={() => runner.goOn()} />
      <Button label={words.step} icon="step" onPress={() => runner.step('into')} />
      <Button bare label={words.source.stepOver} icon="forward" onPress={() => runner.step('over')} />
      <Button bare label={words.stepOut} icon="up" onPress={() => runner.step('out')} />
      <Button bare label={words.debugger.stepBack} icon="undo" onPress={() => debug.stepBack()} />
      <Button bare label={t.panels.debugger} icon="bug" onPress={() => services.navigation.showPanel('debugger')} />
      <RegisterLine />
    </div>
  );
}

function RegisterLine(): JSX.Element {
  const { cpu } = useBench().debug.watched.value.cpc;
  const pairs = (['af', 'bc', 'de', 'hl', 'ix', 'iy', 'sp'] as const).map(
    (name) => `${name.toUpperCase()} ${hex(cpu[name], 4)}`,
  );
  return <code class="register-line">{pairs.join('  ')}</code>;
}

export function DisputeBar(): JSX.Element | null {
  const { link } = useBench();
  const words = useWords();
  const dispute = link.dispute.value;
  if (!dispute || !link.isLinked) return null;
  return (
    <div class="bench-bar conflict">
      <p role="status">{words.disputes[dispute.reason](nameLines(dispute.numbers))}</p>
      <Button label={words.takeTheirs} onPress={() => link.takeTheirs()} />
      <Button label={words.keepMine} onPress={() => link.keepMine()} />
    </div>
  );
}

export function OfferBar(): JSX.Element | null {
  const { link, parts, services } = useBench();
  const [t, words] = [useText(), useWords()];
  if (link.offered.value === 0 || services.session.program.value?.id === parts.discId) return null;
  return (
    <div class="bench-bar offer">
      <p role="status">{words.cpcHolds(link.offered.value)}</p>
      <Button icon="pencil" label={words.openOffered} onPress={() => link.openOffered()} />
      <Button bare icon="close" label={t.common.dismiss} onPress={() => link.declineOffered()} />
    </div>
  );
}

export function PartsBar(): JSX.Element | null {
  const { parts } = useBench();
  const [t, words] = [useText(), useWords().parts];
  const running = parts.job.progress.value;
  const names = (): string[] => [
    ...parts.project.value.parts.map(({ name }) => name),
    ...parts.code.value.map(({ name }) => binaryName(name.value)),
  ];
  if (running === undefined && !parts.isSeveral.value) return null;
  return (
    <div class="bench-bar parts">
      {running === undefined ? (
        <p>{words.runMakesDisc(names().join(', '))}</p>
      ) : (
        <>
          <p role="status">{running === '' ? words.making : words.runningGenerator(running)}</p>
          <Button label={t.common.cancel} onPress={() => parts.job.cancel()} />
        </>
      )}
    </div>
  );
}

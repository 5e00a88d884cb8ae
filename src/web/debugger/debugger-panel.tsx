import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { usePage, useText } from '../ui/context.ts';
import { Button } from '../ui/controls.tsx';
import { delayed } from '../ui/hooks.ts';
import { useWords } from '../workbench/context.ts';
import { AyView, CrtcView, GateArrayView } from './chip-views.tsx';
import { CodeView } from './code-view.tsx';
import type { Debugger } from './debugger.ts';
import { MemoryView } from './memory-view.tsx';
import { describePause } from './pause-reason.ts';
import { Registers } from './registers.tsx';
import { StopsView } from './stops-view.tsx';
import { TimeView } from './time-view.tsx';
import '../panels/panels.css';
import './debugger.css';

const REFRESH_MS = 200;

export function DebuggerPanel({ model }: { model: Debugger }): JSX.Element {
  const words = useWords().debugger;
  const t = useText();
  const { session } = usePage();
  const { paused, emulator } = session;
  const { watched } = model;
  // Each step moves the address in the reason for the pause.
  void watched.value;
  useEffect(() => {
    model.refresh();
    return session.onShown(delayed(() => paused.peek() || model.refresh(), REFRESH_MS));
  }, [model]);
  return (
    <div class="debugger">
      <div class="buttons transport">
        <Button
          primary
          icon={paused.value ? 'play' : 'pause'}
          label={paused.value ? words.run : words.stop}
          onPress={() => session.togglePause()}
        />
        <Button icon="step" label={words.step} onPress={() => model.step()} />
        <Button label={words.stepOver} disabled={!paused.value} onPress={() => model.stepOver()} />
        <Button label={words.stepOut} disabled={!paused.value} onPress={() => model.stepOut()} />
        <Button icon="undo" label={words.stepBack} disabled={!paused.value} onPress={() => model.stepBack()} />
        <Button label={words.frame} onPress={() => model.stepFrame()} />
        <span class="hint" role="status">
          {emulator.cartridgeHost ? words.cartridgeHalts : paused.value && describePause(session, t)}
        </span>
      </div>
      <div class="sections">
        <div>
          <CodeView model={model} />
          <MemoryView model={model} />
        </div>
        <div>
          <Registers model={model} />
          <StopsView model={model} />
          <TimeView model={model} />
          <GateArrayView watched={watched} />
          <CrtcView watched={watched} />
          <AyView watched={watched} />
        </div>
      </div>
    </div>
  );
}

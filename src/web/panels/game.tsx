import type { JSX } from 'preact';
import { usePage, useText } from '../ui/context.ts';
import { FinderSection, PokesSection } from './cheats.tsx';
import { ControlsSection } from './controls.tsx';
import './game.css';
import './panels.css';

/** What is kept with the running program: its controls and its POKEs. */
export function GamePanel(): JSX.Element {
  const program = usePage().session.program.value;
  const t = useText();
  // A cartridge keeps nothing in the CPC's memory.
  const hasMemory = program?.kind !== 'cartridge';
  return (
    <div class="sections" key={program?.id}>
      <p class="hint">{program ? t.game.keptWith(program.title) : t.game.keptForVisit}</p>
      <ControlsSection />
      {hasMemory && <PokesSection />}
      {hasMemory && <FinderSection />}
    </div>
  );
}

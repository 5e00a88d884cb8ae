import type { JSX } from 'preact';
import type { Choice } from '../../emulator/autorun.ts';
import type { OpenFile } from '../library/open-file.ts';
import { startChoice } from '../session/start.ts';
import { usePage } from '../ui/context.ts';
import { Button } from '../ui/controls.tsx';

/** The ways to start a disc or a tape that is in place, best first. */
export function StartChoices({
  file,
  choices,
}: {
  file: OpenFile<unknown>;
  choices: readonly Choice[];
}): JSX.Element | null {
  const { session } = usePage();
  if (choices.length === 0) return null;
  return (
    <div class="buttons commands">
      {choices.map((choice, rank) => (
        <Button
          key={choice.keys}
          primary={rank === 0}
          label={choice.label}
          onPress={() => startChoice(session, choice, file)}
        />
      ))}
    </div>
  );
}

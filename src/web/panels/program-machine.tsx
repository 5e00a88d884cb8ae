import type { JSX } from 'preact';
import { CRTC_TYPES } from '../../chips/crtc/variants.ts';
import type { MachineChoice } from '../../emulator/machine-choice.ts';
import { MODEL_NAMES } from '../../machine/models.ts';
import { startableAgain } from '../session/start.ts';
import { usePage, useText } from '../ui/context.ts';
import { Choice, Section } from '../ui/controls.tsx';

export const MODEL_OPTIONS = MODEL_NAMES.map((name) => [name, name] as const);
export const CRTC_OPTIONS = CRTC_TYPES.map((type) => [type, String(type)] as const);

/** The machine for the program that is running, if that can be started again. */
export function ProgramMachine(): JSX.Element | null {
  const { session, notices } = usePage();
  const t = useText();
  if (!startableAgain(session)) return null;
  const { model, crtc } = session.build.value;
  const choose = (choice: MachineChoice): Promise<void> => notices.attempt(() => session.chooseProgramMachine(choice));
  return (
    <Section title={t.machine.ofProgram}>
      <Choice
        label={t.machine.model}
        value={model}
        options={MODEL_OPTIONS}
        onChoose={(chosen) => choose({ model: chosen })}
      />
      <Choice
        label={t.machine.crtc}
        value={crtc}
        options={CRTC_OPTIONS}
        onChoose={(chosen) => choose({ crtc: chosen })}
      />
      <p class="hint">{t.machine.ofProgramHint(session.captureName)}</p>
    </Section>
  );
}

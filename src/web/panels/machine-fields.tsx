import type { JSX } from 'preact';
import { CRTC_TYPES } from '../../chips/crtc/variants.ts';
import { MOUSE_TYPES } from '../../machine/expansions/mouse.ts';
import { ALL_MODELS, isPlus, type Machine, MODEL_TITLES, machineIn, modelOf } from '../session/machine.ts';
import { startableAgain } from '../session/start.ts';
import { usePage, useText } from '../ui/context.ts';
import { Choice, Picker, Section, Switch } from '../ui/controls.tsx';

/** The sizes that expansions really gave. */
const RAM_OFFERED = [128, 320, 576];

interface MachineFieldsProps {
  machine: Required<Omit<Machine, 'language'>>;
  onChoose: (change: Machine) => void;
  /** Only a Plus takes a .cpr, and only with one is a GX4000, which has no keyboard, of any use. */
  hasPlusCartridge?: boolean;
}

export function MachineFields({
  machine: { model, ram, crtc, mouse, digiblaster },
  onChoose,
  hasPlusCartridge,
}: MachineFieldsProps): JSX.Element {
  const t = useText();
  const models = ALL_MODELS.filter((each) => each === model || (hasPlusCartridge ? isPlus(each) : each !== 'gx4000'));
  const sizes = [...new Set([0, ...RAM_OFFERED, ram])];
  return (
    <>
      <Picker
        label={t.machine.model}
        value={model}
        options={models.map((each) => [each, MODEL_TITLES[each]])}
        onChoose={(chosen) => onChoose({ model: chosen })}
      />
      <Picker
        label={t.machine.ram}
        value={ram}
        options={sizes.map((size) => [size, size ? t.format.size(size * 1024) : t.machine.ownRam])}
        onChoose={(chosen) => onChoose({ ram: chosen })}
      />
      {!isPlus(model) && (
        <Choice
          label={t.machine.crtc}
          value={crtc}
          options={CRTC_TYPES.map((type) => [type, String(type)])}
          onChoose={(chosen) => onChoose({ crtc: chosen })}
        />
      )}
      <Picker
        label={t.machine.mouse}
        value={mouse}
        options={MOUSE_TYPES.map((type) => [type, t.machine.mice[type]])}
        onChoose={(chosen) => onChoose({ mouse: chosen })}
      />
      <Switch label={t.machine.digiblaster} value={digiblaster} onChoose={(isOn) => onChoose({ digiblaster: isOn })} />
    </>
  );
}

/** The machine for the program that is running, if that can be started again. */
export function ProgramMachine(): JSX.Element | null {
  const { session, settings, notices } = usePage();
  const t = useText();
  if (!startableAgain(session)) return null;
  const build = session.build.value;
  const { ram = settings.ram.value } = { ...machineIn(session.preferences.all.value), ...session.linkOptions.value };
  return (
    <Section title={t.machine.ofProgram}>
      <MachineFields
        machine={{ ...build, model: modelOf(build), ram }}
        hasPlusCartridge={build.roms.cartridge !== undefined}
        onChoose={(change) => notices.attempt(() => session.chooseProgramMachine(change))}
      />
      <p class="hint">{t.machine.ofProgramHint(session.captureName)}</p>
    </Section>
  );
}

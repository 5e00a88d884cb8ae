import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { chooseAndOpen } from '../open-dropped.ts';
import type { Machine } from '../session/machine.ts';
import { hasUserRoms } from '../session/user-roms.ts';
import { usePage, useText } from '../ui/context.ts';
import { Button, bound, Choice, Section, Switch } from '../ui/controls.tsx';
import { KeyGuide } from './key-guide.tsx';
import './panels.css';
import { MachineFields, ProgramMachine } from './machine-fields.tsx';

/** Each is named in its own language. */
const LANGUAGE_OPTIONS = [
  ['en', 'English'],
  ['fr', 'Français'],
  ['es', 'Español'],
] as const;

function MachineSection(): JSX.Element {
  const { session, settings } = usePage();
  const t = useText();
  const rebuilds = <T,>(setting: Signal<T>): { value: T; onChoose: (value: T) => void } => ({
    value: setting.value,
    onChoose: (value) => session.changeMachine(setting, value),
  });
  const change = ({ model, ram, crtc, mouse, digiblaster }: Machine): void => {
    if (model) session.changeMachine(settings.model, model);
    if (ram !== undefined) session.changeMachine(settings.ram, ram);
    if (crtc !== undefined) session.changeMachine(settings.crtc, crtc);
    if (mouse) session.changeMachine(settings.mouse, mouse);
    if (digiblaster !== undefined) session.changeMachine(settings.digiblaster, digiblaster);
  };
  return (
    <Section title={t.machine.usual}>
      <MachineFields machine={settings.machine} onChoose={change} />
      <Choice label={t.machine.characters} options={LANGUAGE_OPTIONS} {...rebuilds(settings.language)} />
      <Switch label={t.machine.discDrives} {...rebuilds(settings.discDrive)} />
      <p class="hint">
        {t.machine.usualHint} {t.machine.crtcMakes}
      </p>
      <Switch label={t.settings.hurryLoads} {...bound(settings.hurryLoads)} />
      <Switch label={t.settings.instantTape} {...bound(settings.instantTape)} />
    </Section>
  );
}

function RomSection(): JSX.Element {
  const page = usePage();
  const { session, settings } = page;
  const t = useText();
  const build = session.build.value;
  return (
    <Section title={t.kinds.rom}>
      <p class="hint">
        {session.roms.describe(build, t)} {t.roms.hint}
      </p>
      {session.roms.canServe(build) && (
        <Switch
          label={t.roms.use}
          value={hasUserRoms(build)}
          onChoose={(isOn) => session.changeMachine(settings.userRoms, isOn)}
        />
      )}
      <div class="buttons">
        <Button icon="chip" label={t.roms.add} onPress={() => chooseAndOpen(page)} />
      </div>
    </Section>
  );
}

function PictureSection(): JSX.Element {
  const { settings } = usePage();
  const words = useText().settings;
  const setVolume = (volume: number): void => {
    settings.volume.value = volume;
    settings.muted.value = false;
  };
  return (
    <Section title={words.pictureAndSound}>
      <Choice
        label={words.monitor}
        options={[
          ['colour', words.colour],
          ['green', words.green],
        ]}
        {...bound(settings.tube)}
      />
      <Choice
        label={words.picture}
        options={[
          [false, words.crt],
          [true, words.sharp],
        ]}
        {...bound(settings.sharp)}
      />
      <label class="field">
        <span>{words.volume}</span>
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={settings.volume.value}
          onInput={(event) => setVolume(event.currentTarget.valueAsNumber)}
        />
      </label>
    </Section>
  );
}

export function SettingsPanel(): JSX.Element {
  const { settings, notices } = usePage();
  const t = useText();
  return (
    <div class="sections">
      <PictureSection />
      <ProgramMachine />
      <MachineSection />
      <Section title={t.settings.page}>
        <Choice
          label={t.settings.language}
          options={LANGUAGE_OPTIONS}
          value={t.language}
          onChoose={(language) => notices.attempt(() => settings.speak(language))}
        />
        <Switch label={t.settings.announceText} {...bound(settings.announceText)} />
      </Section>
      <Section title={t.deck.keyboard}>
        <Choice
          label={t.keyboard.goBy}
          options={[
            ['keycaps', t.keyboard.keycap],
            ['positions', t.keyboard.position],
          ]}
          {...bound(settings.keyboardMode)}
        />
        <KeyGuide />
      </Section>
      <RomSection />
      <p class="hint links">
        <a href={t.page.manualAddress} target="_blank" rel="noreferrer">
          {t.page.manual}
        </a>
        <a href="licences.txt" target="_blank" rel="noreferrer">
          {t.page.licences}
        </a>
      </p>
      {/* The Compendium's licence asks for these very words. */}
      <p class="hint" lang="en">
        Technical information sourced from the "Amstrad CPC CRTC Compendium" by Longshot (CC BY-NC-ND)
      </p>
    </div>
  );
}

import { computed, type ReadonlySignal } from '@preact/signals';
import { CATALOGUE, type Controls } from '../../cartridges/catalogue.ts';
import { SHELF } from '../../emulator/shelf.ts';
import type { ProgramPreferences } from '../session/preferences.ts';
import type { Program } from '../session/program.ts';
import { KeyMap } from './key-map.ts';

/** BASIC and listings are typed at. A disc or a tape most likely holds a game. */
function controlsWantedBy(program: Program | undefined): Controls {
  const bundled = [...SHELF, ...CATALOGUE].find(({ name }) => name === program?.bundled);
  return bundled?.controls ?? (!program || program.kind === 'listing' ? 'keyboard' : 'joystick');
}

/** How the running program is played. Each choice is remembered with the program. */
export class ProgramControls {
  /** Whether a touch screen shows a joystick. If not, it shows keys. */
  readonly hasTouchStick: ReadonlySignal<boolean>;
  readonly arrowsAreJoystick: ReadonlySignal<boolean>;
  readonly keyMap: ReadonlySignal<KeyMap>;
  private readonly preferences: ProgramPreferences;

  constructor(preferences: ProgramPreferences, program: ReadonlySignal<Program | undefined>) {
    this.preferences = preferences;
    this.hasTouchStick = computed(
      () => (preferences.all.value.hasTouchStick ?? controlsWantedBy(program.value) === 'joystick') === true,
    );
    this.arrowsAreJoystick = computed(() => preferences.all.value.arrowsAreJoystick === true);
    this.keyMap = computed(() => new KeyMap(preferences.all.value.keyMap));
  }

  choose(choice: { hasTouchStick?: boolean; arrowsAreJoystick?: boolean }): void {
    this.preferences.set(choice);
  }

  remap({ bindings }: KeyMap): void {
    this.preferences.set({ keyMap: bindings });
  }
}

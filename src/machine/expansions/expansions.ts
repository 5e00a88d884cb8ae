import type { Ay } from '../../chips/ay/ay.ts';
import type { Keyboard } from '../keyboard.ts';
import { AmxMouse } from './amx-mouse.ts';
import { Digiblaster, type DigiblasterState } from './digiblaster.ts';
import type { Mouse, MouseState, MouseType } from './mouse.ts';
import { SymbifaceMouse } from './symbiface-mouse.ts';

export interface ExpansionOptions {
  /** The default is none. */
  readonly mouse?: MouseType;
  readonly digiblaster?: boolean;
}

export interface ExpansionsState {
  mouse: MouseState | null;
  digiblaster: DigiblasterState | null;
}

/** The devices that are plugged in. One that is absent is undefined, and none has work to do until its port is used. */
export class ExpansionDevices {
  readonly symbifaceMouse: SymbifaceMouse | undefined;
  /** Of either kind. */
  readonly mouse: Mouse | undefined;
  readonly digiblaster: Digiblaster | undefined;

  constructor({ mouse, digiblaster }: ExpansionOptions, { keyboard, ay }: { keyboard: Keyboard; ay: Ay }) {
    keyboard.amxMouse = mouse === 'amx' ? new AmxMouse() : undefined;
    this.symbifaceMouse = mouse === 'symbiface' ? new SymbifaceMouse() : undefined;
    this.mouse = keyboard.amxMouse ?? this.symbifaceMouse;
    this.digiblaster = digiblaster ? new Digiblaster(ay) : undefined;
  }

  save(): ExpansionsState {
    return { mouse: this.mouse?.save() ?? null, digiblaster: this.digiblaster?.save() ?? null };
  }

  restore({ mouse, digiblaster }: ExpansionsState): void {
    if (mouse) this.mouse?.restore(mouse);
    if (digiblaster) this.digiblaster?.restore(digiblaster);
  }
}

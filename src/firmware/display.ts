import { ENTRY } from './entries.ts';
import type { Firmware } from './firmware.ts';
import { addDrawings } from './graphics/drawings.ts';
import { addGraphicsEntries } from './graphics/entries.ts';
import { Graphics } from './graphics/graphics.ts';
import { HOOK_CALLERS } from './hook-callers.ts';
import { SCREEN_COSTS } from './screen/costs.ts';
import { addScreenEntries } from './screen/entries.ts';
import { ScreenPack } from './screen/screen-pack.ts';
import type { System } from './system.ts';
import { addControlCodes } from './text/control-codes.ts';
import { ControlTable } from './text/control-table.ts';
import { addTextEntries } from './text/entries.ts';
import { addOutputRoutines } from './text/output.ts';
import { Text } from './text/text.ts';
import type { TrapRegistry } from './trap-registry.ts';

const NO_MODE = 3;

/** The screen, text and graphics packs, and the change of mode, which concerns all three. */
export class DisplayPacks {
  readonly screenPack: ScreenPack;
  readonly text: Text;
  readonly graphics: Graphics;

  private readonly system: System;

  constructor(firmware: Firmware) {
    const { system, traps } = firmware;
    const screenPack = new ScreenPack(firmware);
    const text = new Text(system, screenPack);
    const graphics = new Graphics(system, screenPack);
    this.system = system;
    this.screenPack = screenPack;
    this.text = text;
    this.graphics = graphics;

    addScreenEntries(traps, system, screenPack, text.matrices);
    this.addSetMode(traps);
    addDrawings(traps, system, graphics, screenPack, text.matrices);
    addGraphicsEntries(traps, system, graphics, screenPack);
    const controls = new ControlTable(system, traps);
    addControlCodes(traps, system, text, screenPack.inks);
    addTextEntries(traps, system, text, controls);
    addOutputRoutines(traps, system, text, controls);
  }

  private addSetMode(traps: TrapRegistry): void {
    const { system, screenPack, text } = this;
    const { cpu } = system;
    const restartsFlashing = system.traits.modeRestartsFlashing;
    const setMode = (): void => {
      if (!this.changeMode(cpu.a & 3)) return;
      screenPack.clear();
      if (restartsFlashing) screenPack.inks.startFlashing();
      // Amstrad's routine happens to leave 0 in A, and programs rely on that to set ink 0 next.
      cpu.a = 0;
    };
    const setModeThroughHook = (): void => {
      if (!this.changeMode(cpu.a & 3)) return;
      if (restartsFlashing) system.call(HOOK_CALLERS.afterModeClear);
      system.call(ENTRY.IND_SCR_MODE_CLEAR);
    };
    traps.addRoutine('SCR_SET_MODE', SCREEN_COSTS[system.edition].SCR_SET_MODE, setMode, {
      areInUse: () => system.isIntercepted(ENTRY.IND_SCR_MODE_CLEAR) || text.cursor.areInUse(),
      divert: () => text.cursor.divert(setModeThroughHook),
    });
  }

  /**
   * Everything but the clearing: windows are reset, and pens keep their ink numbers. False if there is no such mode.
   */
  private changeMode(mode: number): boolean {
    if (mode === NO_MODE) return false;
    const { system, screenPack, graphics } = this;
    const { pen, paper } = graphics;
    screenPack.inks.blank();
    this.text.keepInksOver(() => screenPack.screen.setMode(mode));
    graphics.restart(pen, paper);
    system.charge(SCREEN_COSTS[system.edition].changeMode);
    return true;
  }
}

import type { Firmware } from '../firmware.ts';
import type { Traps } from '../system.ts';
import { biosSteps } from './bios-steps.ts';
import { catalogueSteps } from './catalogue-steps.ts';
import { commandSteps } from './command-steps.ts';
import { controllerTraps } from './controller-traps.ts';
import { cpmSteps } from './cpm-steps.ts';
import { cpmTraps } from './cpm-traps.ts';
import { Directory } from './directory.ts';
import type { DiscParts } from './disc-parts.ts';
import { Driver } from './driver.ts';
import { inputSteps } from './input-steps.ts';
import { AmsdosFile } from './open-file.ts';
import { outputSteps } from './output-steps.ts';
import { Records } from './records.ts';
import { startUpSteps } from './start-up-steps.ts';
import { Steps } from './steps.ts';
import { WORKSPACE } from './variables.ts';

/** The traps of the disc ROM, which does the work of AMSDOS and of the CP/M BIOS. steps.ts tells how they run. */
export class DiscRom {
  readonly traps: Traps;

  constructor(firmware: Firmware) {
    const steps = new Steps(firmware);
    const { cpu, ram } = steps;
    const driver = new Driver(steps, firmware.timers);
    const records = new Records(steps, driver);
    const directory = new Directory(steps, driver, records);
    const input = new AmsdosFile(ram, directory, records, WORKSPACE.inputFile, WORKSPACE.inputStream);
    const output = new AmsdosFile(ram, directory, records, WORKSPACE.outputFile, WORKSPACE.outputStream);
    const parts: DiscParts = { cpu, steps, ram, driver, records, directory, input, output };
    this.traps = {
      ...steps.traps,
      ...controllerTraps(parts, firmware.timers),
      ...cpmTraps(firmware.system, firmware.display.text.window),
      ...steps.wrap('bios', { ...biosSteps(parts), ...cpmSteps(parts) }),
      ...steps.wrap('file', {
        ...startUpSteps(parts, firmware.events),
        ...inputSteps(parts),
        ...outputSteps(parts),
        ...catalogueSteps(parts),
        ...commandSteps(parts),
      }),
    };
  }
}

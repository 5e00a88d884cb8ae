// Each recorder starts at once, and returns a function that ends it and gives the file.
import { IO_PORT } from '../chips/ay/ay.ts';
import { VgmWriter } from '../formats/vgm.ts';
import { CHIP_SOUND, WavWriter } from '../formats/wav.ts';
import type { Emulator } from './emulator.ts';

export function recordVgm(emulator: Emulator): () => Uint8Array {
  const writer = new VgmWriter();
  let origin = 0;
  let elapsed = 0;
  const time = (): number => emulator.cpc.now - origin;
  const noteTime = (): void => {
    elapsed = time();
  };
  // A restored machine has another clock, and registers that were never written.
  const attach = (): void => {
    const { ay, now } = emulator.cpc;
    origin = now - elapsed;
    ay.onWrite = (register, value) => writer.write(time(), register, value);
    for (let register = 0; register < IO_PORT; register++) ay.onWrite(register, ay.registers[register]);
  };
  attach();
  emulator.onFrame.add(noteTime);
  emulator.onRestore.add(attach);
  return () => {
    emulator.onFrame.delete(noteTime);
    emulator.onRestore.delete(attach);
    emulator.cpc.ay.onWrite = undefined;
    return writer.finish(time());
  };
}

/** Takes all the emulator's sound while it records. */
export function recordWav(emulator: Emulator): () => Uint8Array {
  const writer = new WavWriter(CHIP_SOUND.rate);
  const take = (): void => writer.append(emulator.takeSound());
  emulator.startSound(CHIP_SOUND.rate);
  emulator.onFrame.add(take);
  return () => {
    emulator.onFrame.delete(take);
    take();
    return writer.finish();
  };
}

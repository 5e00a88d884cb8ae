import { CARRY, ZERO } from '../../chips/z80/flags.ts';
import type { System, Traps } from '../system.ts';
import { SOUND_COSTS } from './costs.ts';
import type { SoundManager } from './sound-manager.ts';
import { ENVELOPE_SIZE } from './variables.ts';

/** The SOUND entries. */
export function soundTraps(system: System, sound: SoundManager): Traps {
  const { cpu } = system;
  const cost = SOUND_COSTS[system.edition];

  function envelopeSet(done: boolean): void {
    if (done) cpu.hl += ENVELOPE_SIZE;
    system.setCarry(done);
    system.charge(cost.envelope);
  }

  function giveAddress(table: number): void {
    const address = sound.envelopeAddress(table, cpu.a);
    system.setCarry(address !== undefined);
    system.charge(cost.short + (address === undefined ? 0 : cpu.a * 7));
    if (address === undefined) return;
    cpu.hl = address;
    cpu.bc = ENVELOPE_SIZE;
  }

  return {
    SOUND_RESET: () => sound.reset(),
    SOUND_QUEUE: () => {
      const queued = sound.queue(cpu.hl);
      cpu.af = queued ? CARRY | ZERO : 0xff00;
      if (queued) cpu.hl++;
      system.charge(cost.queue);
    },
    SOUND_CHECK: () => {
      cpu.a = sound.check(cpu.a);
      system.setCarry(false);
      system.setZero(cpu.a === 0);
      system.charge(cost.check);
    },
    SOUND_ARM_EVENT: () => {
      system.setCarry(sound.waitForRoom(cpu.a, cpu.hl));
      system.charge(cost.check);
    },
    SOUND_RELEASE: () => {
      sound.release(cpu.a);
      system.charge(cost.queue);
    },
    SOUND_HOLD: () => {
      system.setCarry(sound.hold());
      system.charge(system.carry ? cost.silence : cost.short);
    },
    SOUND_CONTINUE: () => {
      sound.continue();
      system.charge(cost.short);
    },
    SOUND_AMPL_ENVELOPE: () => envelopeSet(sound.setAmplitudeEnvelope(cpu.a, cpu.hl)),
    SOUND_TONE_ENVELOPE: () => envelopeSet(sound.setToneEnvelope(cpu.a, cpu.hl)),
    SOUND_A_ADDRESS: () => giveAddress(sound.variables.amplitudeEnvelopes),
    SOUND_T_ADDRESS: () => giveAddress(sound.variables.toneEnvelopes),
  };
}

// A sound's volume envelope, which also times the sound. A section is a count of steps, their size and their pause.
import { ENVELOPE_PERIOD, ENVELOPE_SHAPE } from '../../chips/ay/ay.ts';
import { signedWord } from '../../common/numbers.ts';
import type { Channel } from './channel.ts';
import { CHANNEL, ENVELOPE_SIZE, SECTION_SIZE } from './variables.ts';

/** The envelope of a sound that has none, and of one that outlasts its own: one step of nothing, for two seconds. */
const STEADY = 0;
const STEADY_SECTION = [1, 0, 200];

/** In a section's first byte: the rest is a shape for the chip's own envelope, and a period follows. */
const HARDWARE_SECTION = 0x80;
const CHIP_ENVELOPE_VOLUME = 0x10;
const VOLUME_BITS = 0x0f;
/** This value in place of the volume means that the chip has not been sent one yet. */
const NOT_SENT = 0x80;
/** This count of steps left means that the sound ends after the present pause. */
const LAST_PAUSE = 0xff;
/** An envelope of hardware sections alone takes no time, however often it repeats. */
const MOST_HARDWARE_SECTIONS = 5 * 0x8000;

export function startAmplitude(channel: Channel, envelope: number, volume: number, duration: number): void {
  channel.set(CHANNEL.volume, volume | NOT_SENT);
  channel.setWord(CHANNEL.duration, duration === 0 ? -1 : duration);
  const defined = envelope !== STEADY && channel.memory.peek(addressOf(channel, envelope)) !== 0;
  channel.set(CHANNEL.amplitudeEnvelope, defined ? envelope : STEADY);
  enterEnvelope(channel, defined ? envelope : STEADY);
  stepAmplitude(channel);
}

/** Takes the step that is due, or returns false if the sound is over. */
export function stepAmplitude(channel: Channel): boolean {
  if (channel.get(CHANNEL.amplitudeStepsLeft) === LAST_PAUSE) return false;
  for (let count = 0; count < MOST_HARDWARE_SECTIONS; count++) {
    if ((channel.get(CHANNEL.amplitudeStepsLeft) & HARDWARE_SECTION) === 0) break;
    useChipEnvelope(channel);
    if (!nextSection(channel)) enterEnvelope(channel, STEADY);
  }

  const steps = channel.get(CHANNEL.amplitudeStepsLeft);
  const size = sectionByte(channel, 1);
  const volume = channel.get(CHANNEL.volume);
  if (steps === 0) channel.setVolume(size & VOLUME_BITS);
  else if (size !== 0) channel.setVolume((volume + size) & VOLUME_BITS);
  else if (volume & NOT_SENT) channel.setVolume((volume * channel.firstVolumeFactor) & VOLUME_BITS);

  const timeLeft = startPause(channel, sectionByte(channel, 2) || 256);
  channel.set(CHANNEL.amplitudeStepsLeft, steps - 1);
  if (!timeLeft || (steps <= 1 && !nextSection(channel))) channel.set(CHANNEL.amplitudeStepsLeft, LAST_PAUSE);
  return true;
}

/** Cuts the pause short if the sound's time runs out in it, and returns whether any will be left. */
function startPause(channel: Channel, pause: number): boolean {
  const duration = signedDuration(channel);
  channel.set(CHANNEL.amplitudePause, duration < 0 ? pause : Math.min(pause, duration));
  if (duration < 0) return true;
  channel.setWord(CHANNEL.duration, Math.max(0, duration - pause));
  return duration > pause;
}

/** Returns false when the envelope has run as often as the sound asked. */
function nextSection(channel: Channel): boolean {
  const duration = signedDuration(channel);
  if (channel.countDown(CHANNEL.amplitudeSectionsLeft) !== 0) {
    enterSection(channel, channel.getWord(CHANNEL.amplitudeSection) + SECTION_SIZE);
  } else if (duration >= 0) {
    enterEnvelope(channel, STEADY);
  } else {
    channel.setWord(CHANNEL.duration, duration + 1);
    if (duration === -1) return false;
    enterEnvelope(channel, channel.get(CHANNEL.amplitudeEnvelope));
  }
  return true;
}

function useChipEnvelope(channel: Channel): void {
  channel.ay.write(ENVELOPE_SHAPE, channel.get(CHANNEL.amplitudeStepsLeft));
  channel.ay.write(ENVELOPE_PERIOD, sectionByte(channel, 1));
  channel.ay.write(ENVELOPE_PERIOD + 1, sectionByte(channel, 2));
  channel.setVolume(CHIP_ENVELOPE_VOLUME);
}

function enterEnvelope(channel: Channel, envelope: number): void {
  const address = addressOf(channel, envelope);
  channel.set(CHANNEL.amplitudeSectionsLeft, envelope === STEADY ? 1 : channel.memory.peek(address));
  enterSection(channel, envelope === STEADY ? STEADY : address + 1);
}

function enterSection(channel: Channel, section: number): void {
  channel.setWord(CHANNEL.amplitudeSection, section);
  channel.set(CHANNEL.amplitudeStepsLeft, sectionByte(channel, 0));
}

/** Envelopes are read as they play, so a sound follows changes to its envelope. */
function sectionByte(channel: Channel, index: number): number {
  const section = channel.getWord(CHANNEL.amplitudeSection);
  return section === STEADY ? STEADY_SECTION[index] : channel.memory.peek((section + index) & 0xffff);
}

function addressOf(channel: Channel, envelope: number): number {
  return channel.variables.amplitudeEnvelopes + envelope * ENVELOPE_SIZE;
}

function signedDuration(channel: Channel): number {
  return signedWord(channel.getWord(CHANNEL.duration));
}

// A sound's tone envelope. A section is a count of steps, their size and their pause; or a period and a pause.
import { signedByte } from '../../common/numbers.ts';
import type { Channel } from './channel.ts';
import { CHANNEL, ENVELOPE_SIZE, SECTION_SIZE } from './variables.ts';

/** This bit of an envelope's count of sections makes it repeat. */
const REPEATS = 0x80;
/** From this value up, a section's first byte holds the top of a period. */
const ABSOLUTE_SECTION = 0xf0;

export function startTone(channel: Channel, envelope: number, period: number): void {
  channel.setPeriod(period);
  if (envelope === 0) return;
  const address = channel.variables.toneEnvelopes + envelope * ENVELOPE_SIZE;
  if ((channel.memory.peek(address) & ~REPEATS) === 0) return;
  channel.setWord(CHANNEL.toneEnvelope, address);
  enterEnvelope(channel);
  stepTone(channel);
}

export function stepTone(channel: Channel): void {
  const { memory } = channel;
  const section = channel.getWord(CHANNEL.toneSection);
  const steps = channel.get(CHANNEL.toneStepsLeft);
  const size = memory.peek((section + 1) & 0xffff);
  const absolute = steps >= ABSOLUTE_SECTION;
  if (absolute) channel.setPeriod(((steps - ABSOLUTE_SECTION) << 8) | size);
  else channel.setPeriod(channel.getWord(CHANNEL.period) + signedByte(size));
  channel.set(CHANNEL.tonePause, memory.peek((section + 2) & 0xffff));
  channel.set(CHANNEL.toneRunning, 0x80);

  if (!absolute && steps > 1) channel.set(CHANNEL.toneStepsLeft, steps - 1);
  else if (channel.countDown(CHANNEL.toneSectionsLeft) !== 0) enterSection(channel, section + SECTION_SIZE);
  else if (memory.peek(channel.getWord(CHANNEL.toneEnvelope)) & REPEATS) enterEnvelope(channel);
  else channel.set(CHANNEL.toneRunning, 0);
}

function enterEnvelope(channel: Channel): void {
  const address = channel.getWord(CHANNEL.toneEnvelope);
  channel.set(CHANNEL.toneSectionsLeft, channel.memory.peek(address) & ~REPEATS);
  enterSection(channel, address + 1);
}

function enterSection(channel: Channel, section: number): void {
  channel.setWord(CHANNEL.toneSection, section);
  channel.set(CHANNEL.toneStepsLeft, channel.memory.peek(section & 0xffff));
}

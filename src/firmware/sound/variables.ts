import { byEdition } from '../editions.ts';

/** The sound manager's system variables. Sets of channels have bit 0 for A, 1 for B and 2 for C. */
export const SOUND_VARIABLES = byEdition({
  /** The channels that were playing when SOUND HOLD stopped them. */
  heldChannels: [0xb551, 0xb1ed],
  activeChannels: [0xb552, 0xb1ee],
  /** Interrupts left until the next hundredth of a second. */
  soundDivider: [0xb553, 0xb1ef],
  channels: [0xb55c, 0xb1f8],
  /** A copy of the sound chip's mixer register. */
  mixer: [0xb619, 0xb2b5],
  /** Where envelope 0 would be. There are 15 of each kind. */
  amplitudeEnvelopes: [0xb60a, 0xb2a6],
  toneEnvelopes: [0xb6fa, 0xb396],
});

export type SoundVariables = (typeof SOUND_VARIABLES)['6128'];

export const CHANNEL_SIZE = 0x3f;
/** A count of sections, and five sections of three bytes. */
export const ENVELOPE_SIZE = 16;
export const SECTION_SIZE = 3;

/** Offsets in a channel's block. */
export const CHANNEL = {
  /** PLAYING, HELD, or the channels that its next sound waits for. */
  state: 0x03,
  toneRunning: 0x04,
  tonePause: 0x05,
  amplitudePause: 0x06,
  /** What is left of the sound: hundredths, or if negative, turns of its envelope. A word. */
  duration: 0x08,
  /** An envelope's number; 0 for the steady one. */
  amplitudeEnvelope: 0x0a,
  amplitudeSectionsLeft: 0x0c,
  /** The address of the section in hand; 0 in the steady envelope. */
  amplitudeSection: 0x0d,
  volume: 0x0f,
  amplitudeStepsLeft: 0x10,
  toneEnvelope: 0x11,
  toneSectionsLeft: 0x13,
  toneSection: 0x14,
  period: 0x16,
  toneStepsLeft: 0x18,
  queueHead: 0x19,
  queueLength: 0x1a,
  queueRoom: 0x1c,
  /** The event to kick when the queue has room; its high byte is 0 for none. */
  event: 0x1d,
  queue: 0x1f,
} as const;

export const HELD = 0x08;
export const PLAYING = 0x10;

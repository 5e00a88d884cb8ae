import { effect, signal } from '@preact/signals';
import type { Notices } from '../notices.ts';
import type { Settings } from '../settings.ts';
import workletUrl from './worklet.ts?worker&url';

const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'click'];
const VOLUME_GLIDE_SECONDS = 0.02;

/** The page's loudspeaker. Browsers allow sound only after a gesture, so it starts at the first. */
export class Speaker {
  /** Undefined until sound has started. */
  readonly sampleRate = signal<number | undefined>(undefined);
  private context: AudioContext | undefined;
  private node: AudioWorkletNode | undefined;
  private isResting = false;
  private readonly settings: Settings;
  private readonly notices: Notices;

  constructor(settings: Settings, notices: Notices) {
    this.settings = settings;
    this.notices = notices;
  }

  listen(): void {
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), { capture: true });
  }

  /** While the machine stands still, so does the audio thread. */
  rest(isResting: boolean): void {
    this.isResting = isResting;
    void (isResting ? this.context?.suspend() : this.context?.resume());
  }

  play(interleaved: Float32Array): void {
    // A view would be sent with the whole of its buffer.
    if (this.context?.state === 'running') this.node?.port.postMessage(interleaved.slice());
  }

  /** The sound as a track to record, whatever the volume. Undefined if there is no sound. */
  tap(): { track: MediaStreamTrack; close(): void } | undefined {
    const { context, node } = this;
    if (!context || !node) return undefined;
    const destination = context.createMediaStreamDestination();
    node.connect(destination);
    return { track: destination.stream.getAudioTracks()[0], close: () => node.disconnect(destination) };
  }

  private wake(): void {
    if (!this.context) {
      this.context = new AudioContext({ latencyHint: 'interactive' });
      this.connect(this.context).catch(() => this.notices.tell((t) => t.page.noSound));
    }
    // A browser, or a telephone call, may have stopped it.
    this.rest(this.isResting);
  }

  private async connect(context: AudioContext): Promise<void> {
    await context.audioWorklet.addModule(workletUrl);
    const node = new AudioWorkletNode(context, 'speaker', { numberOfInputs: 0, outputChannelCount: [2] });
    const volume = new GainNode(context, { gain: 0 });
    node.connect(volume).connect(context.destination);
    const { settings } = this;
    effect(() => {
      // Or an iPhone's silent switch mutes the page. While muted, it leaves the visitor's own music playing.
      const { audioSession } = navigator as { audioSession?: { type: string } };
      if (audioSession) audioSession.type = settings.muted.value ? 'ambient' : 'playback';
      // Squared, to follow the ear.
      const gain = settings.muted.value ? 0 : Math.min(1, settings.volume.value ** 2);
      volume.gain.setTargetAtTime(gain, context.currentTime, VOLUME_GLIDE_SECONDS);
    });
    this.node = node;
    this.sampleRate.value = context.sampleRate;
  }
}

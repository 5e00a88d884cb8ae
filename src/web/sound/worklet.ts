import { SoundQueue } from './sound-queue.ts';

// The globals of the audio thread, which TypeScript's libraries leave out.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: new () => unknown): void;

class SpeakerProcessor extends AudioWorkletProcessor {
  private readonly queue = new SoundQueue(sampleRate);

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<Float32Array>) => this.queue.push(data);
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    this.queue.pull(outputs[0], Date.now() / 1000);
    return true;
  }
}

registerProcessor('speaker', SpeakerProcessor);

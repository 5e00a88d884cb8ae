// A film of the monitor, with its sound.
import { effect } from '@preact/signals';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../machine/monitor.ts';
import { PlainView } from './display/plain-view.ts';
import { ShownPicture } from './display/shown-picture.ts';
import { download, safeName } from './files.ts';
import type { PageParts } from './ui/context.ts';

/** It is held in memory until it ends, at up to 30 MB a minute. */
const LONGEST_MINUTES = 10;
const BITS_PER_SECOND = 4_000_000;
const SLICE_MS = 1000;
/** MP4 with these codecs plays everywhere, but not every browser can make it. */
const FORMATS = ['video/mp4;codecs=avc1.42E01F,mp4a.40.2', 'video/webm;codecs=vp8,opus', 'video/mp4'];

/** Starts filming, and gives what stops it. The file is downloaded when it stops, after which `onEnd` is called. */
export function startRecording({ session, settings, speaker, notices }: PageParts, onEnd: () => void): () => void {
  const view = new PlainView();
  const size = { sharp: true, width: PICTURE_WIDTH, height: 2 * PICTURE_HEIGHT };
  const picture = new ShownPicture(session.emulator.cpc.monitor);
  // All of it is drawn each time, since a canvas that is left alone gives the film no frames.
  const draw = (): void => {
    picture.update(session.emulator.cpc.monitor);
    view.draw(picture, { ...size, tube: settings.tube.peek() });
  };
  draw();
  const stream = view.canvas.captureStream();
  const sound = speaker.tap();
  if (sound) stream.addTrack(sound.track);
  const formats = FORMATS.map((format) => (sound ? format : format.split(',')[0]));
  const mimeType = formats.find((format) => MediaRecorder.isTypeSupported(format));
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
  const name = `${safeName(session.captureName)}.${mimeType?.includes('mp4') ? 'mp4' : 'webm'}`;
  const slices: Blob[] = [];
  recorder.start(SLICE_MS);

  // While the machine stands still, so does the film.
  const followMachine = (): void => {
    const isStill = (session.paused.value && !session.rewinding.value) || document.hidden;
    if (recorder.state !== 'inactive') recorder[isStill ? 'pause' : 'resume']();
  };
  const warnOfLoss = (event: Event): void => event.preventDefault();
  const listening = new AbortController();
  document.addEventListener('visibilitychange', followMachine, { signal: listening.signal });
  addEventListener('beforeunload', warnOfLoss, { signal: listening.signal });
  const undoings = [session.onShown(draw), effect(followMachine), () => listening.abort(), () => sound?.close()];
  const limit = setTimeout(() => {
    recorder.stop();
    notices.tell((t) => t.recording.reachedLimit(LONGEST_MINUTES));
  }, LONGEST_MINUTES * 60_000);

  recorder.ondataavailable = ({ data }) => slices.push(data);
  recorder.onstop = () => {
    clearTimeout(limit);
    for (const undo of undoings) undo();
    const film = new Blob(slices);
    if (film.size > 0) download(name, film);
    else notices.tell((t) => t.recording.empty);
    onEnd();
  };
  return () => recorder.stop();
}

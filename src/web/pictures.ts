import { pictureOf } from '../emulator/picture.ts';
import type { Monitor } from '../machine/monitor.ts';
import { download, safeName } from './files.ts';
import type { Session } from './session/session.ts';

const THUMBNAIL = { width: 288, height: 204 };

function canvasOf(monitor: Monitor): HTMLCanvasElement {
  const { width, height, data } = pictureOf(monitor);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
  return canvas;
}

export function thumbnailOf(monitor: Monitor): string {
  const canvas = Object.assign(document.createElement('canvas'), THUMBNAIL);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(canvasOf(monitor), 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL('image/webp', 0.85);
}

export async function downloadScreenshot({ emulator, captureName }: Session): Promise<void> {
  const blob = await new Promise<Blob | null>((resolve) => canvasOf(emulator.cpc.monitor).toBlob(resolve));
  if (blob) download(`${safeName(captureName)}.png`, blob);
}

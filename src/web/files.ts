import { isWav } from '../formats/audio/read-wav.ts';
import { LARGEST_RECORDING } from '../formats/limits.ts';
import { pageError } from './errors.ts';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Far above any disc or tape, and enough for a scanned magazine or a whole library. */
const MOST_FILE_BYTES = 256 * 1024 * 1024;
const SIGNATURE_BYTES = 12;
const DOWNLOAD_URL_LIFE_MS = 60_000;

/** `start` is the file's first bytes, since a recording of a cassette may be larger than anything else. */
export function checkSize(name: string, start: Uint8Array, size: number): void {
  const limit = isWav(start) ? LARGEST_RECORDING : MOST_FILE_BYTES;
  if (size > limit) throw pageError('tooLarge', name, limit / 2 ** 20);
}

export async function readFile(file: File): Promise<NamedBytes> {
  const { name, size } = file;
  const read = (blob: Blob): Promise<Uint8Array> =>
    blob.arrayBuffer().then(
      (buffer) => new Uint8Array(buffer),
      () => Promise.reject(pageError('fileNotRead', name)),
    );
  checkSize(name, await read(file.slice(0, SIGNATURE_BYTES)), size);
  return { name, bytes: await read(file) };
}

/** Shows the browser's file chooser. Gives no files if the visitor cancels. */
export function chooseFiles(accept = ''): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, accept });
  input.hidden = true;
  // iOS may drop the choice of an input that is not in the document.
  document.body.append(input);
  return new Promise<File[]>((resolve) => {
    input.onchange = () => resolve([...(input.files ?? [])]);
    input.oncancel = () => resolve([]);
    input.click();
  }).finally(() => input.remove());
}

export function download(name: string, content: Uint8Array | Blob | string): void {
  const url = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_URL_LIFE_MS);
}

/** A file's name without its folders and extension. */
export function stemOf(name: string): string {
  return name.replace(/^.*[/\\]/, '').replace(/(.)\.[A-Za-z][A-Za-z0-9]{1,7}$/, '$1');
}

/** A name that any file system takes. */
export function safeName(name: string): string {
  return name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_').slice(0, 120) || '_';
}

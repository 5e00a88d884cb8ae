import { pageError } from './errors.ts';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Far above any disc or tape, and enough for a scanned magazine or a whole library. */
const MOST_FILE_BYTES = 256 * 1024 * 1024;
const DOWNLOAD_URL_LIFE_MS = 60_000;

export function checkSize(name: string, size: number): void {
  if (size > MOST_FILE_BYTES) throw pageError('tooLarge', name, MOST_FILE_BYTES / 2 ** 20);
}

export async function readFile(file: File): Promise<NamedBytes> {
  checkSize(file.name, file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw pageError('fileNotRead', file.name);
  });
  return { name: file.name, bytes: new Uint8Array(buffer) };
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

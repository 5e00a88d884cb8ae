import { PageError, pageError } from '../errors.ts';
import { checkSize, type NamedBytes } from '../files.ts';
import type { Host } from '../host.ts';

const TIMEOUT_MS = 120_000;

function fileNameIn(address: string): string {
  const { pathname, host } = new URL(address);
  const name = pathname.split('/').at(-1) || host;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

async function bodyOf(name: string, response: Response): Promise<Uint8Array> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const sink = new WritableStream({
    write(piece): void {
      size += piece.length;
      pieces.push(piece);
      checkSize(name, pieces[0], size);
    },
  });
  await response.body?.pipeTo(sink).catch((error) => {
    throw error instanceof PageError ? error : pageError('downloadCut', name, size);
  });
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

export async function fetchFile(host: Host, address: string): Promise<NamedBytes> {
  const name = fileNameIn(address);
  const options: RequestInit = {
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const response = await host.fetch(address, options).catch(() => {
    throw pageError('notFetched', name);
  });
  if (!response.ok) throw pageError('badAnswer', name, response.status);
  return { name, bytes: await bodyOf(name, response) };
}

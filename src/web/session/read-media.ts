import unpackerUrl from 'libarchive-wasm/dist/libarchive.wasm?url';
import { asFile, type FileMedia, readMedia } from '../../emulator/media.ts';
import { nameOf } from '../../formats/archives/entry.ts';
import { isWav } from '../../formats/audio/read-wav.ts';
import { listFaults } from '../../formats/cdt/faults.ts';
import { describeMessage } from '../errors.ts';
import type { NamedBytes } from '../files.ts';
import type { Session } from './session.ts';

const MOST_FAULTS_SHOWN = 4;

/** `takeListed` gives a file that came with this one, for a list to name. */
export async function mediaIn(
  { parts: { host, notices } }: Session,
  { name, bytes }: NamedBytes,
  takeListed?: (name: string) => Uint8Array | undefined,
): Promise<FileMedia[]> {
  // Decoding a recording holds up the page for seconds, so the word must be on show first.
  const waiting = isWav(bytes) ? notices.ask((t) => t.start.decoding(name)) : undefined;
  try {
    if (waiting) await new Promise((resolve) => host.beforePaint(() => setTimeout(resolve)));
    const media = (await readMedia(name, bytes, { unpackerUrl, readListed: (path) => takeListed?.(nameOf(path)) })).map(
      asFile,
    );
    const faults = media.flatMap((item) =>
      item.kind === 'tape' && /\.(?:wav|csw)$/i.test(item.name) ? listFaults(item.tape) : [],
    );
    if (faults.length > 0) {
      notices.warn((t) => {
        const sentences = faults.slice(0, MOST_FAULTS_SHOWN).map((fault) => describeMessage(fault, t));
        if (faults.length > sentences.length) sentences.push(t.start.moreNotes(faults.length - sentences.length));
        return t.common.about(name, sentences.join('\n'));
      });
    }
    return media;
  } finally {
    if (waiting) notices.dismiss(waiting);
  }
}

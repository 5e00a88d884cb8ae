// The file that serve hands to the page, made again whenever something that it is made from is saved.
import { watchFile } from 'node:fs';
import { basename, parse } from 'node:path';
import { zipSync } from 'fflate';
import { asFile } from '../emulator/media.ts';
import { BadFileError } from '../formats/bad-file.ts';
import { isPlaylistName } from '../formats/m3u.ts';
import { readInput } from './files.ts';
import { isSource, readFileMedia } from './inputs.ts';
import { say } from './terminal.ts';

/** Polling also sees editors that save by renaming a new file over the old. */
const POLL_MILLISECONDS = 200;

export interface ServedFile {
  readonly name: string;
  read(): Uint8Array;
  /** `onSave` is called once the new bytes can be read. */
  watch(onSave: () => void): void;
}

function watch(path: string, onSave: () => void): void {
  watchFile(path, { interval: POLL_MILLISECONDS }, (now, before) => {
    if (now.size > 0 && now.mtimeMs !== before.mtimeMs) onSave();
  });
}

/** Source is served as a snapshot, which carries its labels. After an error, the page keeps the last good one. */
async function servedSource(path: string): Promise<ServedFile> {
  const [{ assembleFile, assembleOrFail }, { snapshotOf }] = await Promise.all([
    import('./source-files.ts'),
    import('./assemble-command.ts'),
  ]);
  const first = assembleOrFail(path);
  let bytes = snapshotOf(first);
  const watched = new Set<string>();
  function follow(files: readonly string[], onSave: () => void): void {
    function rebuild(): void {
      try {
        // A file that has just been included must be watched, even if the error is in it.
        follow(assembleFile(path).files, onSave);
        bytes = snapshotOf(assembleOrFail(path));
        onSave();
      } catch (error) {
        if (!(error instanceof BadFileError)) throw error;
        say(error.message);
      }
    }
    for (const file of files) if (!watched.has(file)) watch(file, rebuild);
    for (const file of files) watched.add(file);
  }
  return { name: `${parse(path).name}.sna`, read: () => bytes, watch: (onSave) => follow(first.files, onSave) };
}

/** Throws if the page could make nothing of it. */
export async function servedFile(path: string): Promise<ServedFile> {
  if (isSource(path)) return servedSource(path);
  const media = await readFileMedia(path);
  if (!isPlaylistName(path))
    return { name: basename(path), read: () => readInput(path), watch: (onSave) => watch(path, onSave) };
  // The page cannot fetch the files of a list, so they go to it together, numbered to keep their order.
  const zip = zipSync(
    Object.fromEntries(media.map(asFile).map(({ name, bytes }, at) => [`${at}/${basename(name)}`, bytes])),
  );
  return { name: `${parse(path).name}.zip`, read: () => zip, watch: () => {} };
}

// A list of the discs or tapes of one program, as RetroArch keeps them: a path to a line, and perhaps a label after |.
import { badFile } from './problems.ts';

const MOST_PATHS = 100;

export const isPlaylistName = (name: string): boolean => /\.m3u8?$/i.test(name);

/** The paths in order, with / between their folders. */
export function pathsInPlaylist(text: string): string[] {
  const paths = text
    .split(/[\r\n]+/)
    .map((row) =>
      row
        .replace(/\|.*/s, '')
        .trim()
        .replace(/^"(.*)"$/s, '$1')
        .replaceAll('\\', '/'),
    )
    .filter((path) => path !== '' && !path.startsWith('#'));
  if (paths.length === 0) throw badFile('playlist.empty');
  if (paths.length > MOST_PATHS) throw badFile('playlist.tooLong', { most: MOST_PATHS });
  return paths;
}

// The work that runs a second CPC, unseen. The page gives it a worker.
import { judgeLoader, type LoaderVerdict } from '../../../emulator/loader-judge.ts';
import { buildProjectDisc, type ProjectDisc } from '../../../emulator/project-disc.ts';
import type { ProjectSource } from '../../../listing/project.ts';
import type { NamedBytes } from '../../files.ts';
import { pokedCodeOf } from '../source/poked-code.ts';
import { sourceOfCode } from '../source/source-of-code.ts';

export const UNSEEN_RUNS = {
  judgeLoader: async (text: string, onProgress: (share: number) => void): Promise<LoaderVerdict | undefined> =>
    judgeLoader(text, { onProgress }),
  buildDisc: async (
    sources: readonly ProjectSource[],
    files: readonly NamedBytes[],
    onProgress: (part: string) => void,
  ): Promise<ProjectDisc> => buildProjectDisc(sources, { files, onProgress }),
  async disassemble(text: string): Promise<string | undefined> {
    const code = pokedCodeOf(text);
    return code && sourceOfCode(code);
  },
};

export type UnseenRuns = typeof UNSEEN_RUNS;

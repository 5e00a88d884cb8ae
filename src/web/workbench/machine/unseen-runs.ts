// The work that runs a second CPC, unseen. The page gives it a worker.
import { judgeLoader, type LoaderVerdict } from '../../../emulator/loader-judge.ts';
import { buildProjectDisc, type ProjectDisc } from '../../../emulator/project-disc.ts';
import type { ProjectSource } from '../../../listing/project.ts';

export const UNSEEN_RUNS = {
  judgeLoader: async (text: string, onProgress: (share: number) => void): Promise<LoaderVerdict | undefined> =>
    judgeLoader(text, { onProgress }),
  buildDisc: async (sources: readonly ProjectSource[], onProgress: (part: string) => void): Promise<ProjectDisc> =>
    buildProjectDisc(sources, { onProgress }),
};

export type UnseenRuns = typeof UNSEEN_RUNS;

import { proxy, type Remote, transfer, wrap } from 'comlink';
import weightsUrl from '../../scan/weights.bin?url';
import { pageError } from '../errors.ts';
import type { UnseenRuns } from './machine/unseen-runs.ts';
import type { PageReader } from './scan/page-reader.ts';
import { pageOpener, scanError } from './scan/pages.ts';
import type { Tools } from './tools.ts';
import machineWorkerUrl from './workers/machine-worker.ts?worker&url';
import { keepForOffline } from './workers/offline.ts';
import scanWorkerUrl from './workers/scan-worker.ts?worker&url';
import type { TextWork } from './workers/text-worker.ts';
import textWorkerUrl from './workers/text-worker.ts?worker&url';
import './workers/errors.ts';

type Call<Work> = <Result>(call: (work: Remote<Work>) => Promise<Result>) => Promise<Result>;

/** A call fails, where it would wait for ever, if the worker cannot be fetched or has been stopped. */
function startWorker<Work>(address: string, stop?: AbortSignal): Call<Work> {
  stop?.throwIfAborted();
  const worker = new Worker(address, { type: 'module' });
  const work = wrap<Work>(worker);
  const ended = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => reject(pageError('partNotFetched')));
    stop?.addEventListener('abort', () => reject(stop.reason));
  });
  ended.catch(() => worker.terminate());
  return (call) => Promise.race([ended, call(work)]);
}

/** The scan worker names the two ways in which it can fail to start. */
function explainFailure(error: Error): never {
  if (error.name === 'NotFetched') throw pageError('partNotFetched');
  throw error.name === 'NoWebAssembly' ? scanError('noWebAssembly') : error;
}

export function browserTools(): Tools {
  const texts = startWorker<TextWork>(textWorkerUrl);
  return {
    isWide: () => innerWidth > 600,
    isInView: () => (document.querySelector('.workbench')?.getBoundingClientRect().top ?? 0) < innerHeight / 2,
    proposeRepairs: (text, isMisread) => texts((work) => work.proposeRepairs(text, isMisread)),
    assemble: (source, files) => texts((work) => work.assembleText(source, files)),
    openPages: pageOpener(),
    startReader(stop) {
      const reader = startWorker<PageReader>(scanWorkerUrl, stop);
      return {
        addPage: (page, onProgress) =>
          reader((work) => work.addPage(transfer(page, [page.picture.data.buffer]), proxy(onProgress)))
            .catch(explainFailure)
            .finally(() => void keepForOffline([scanWorkerUrl, weightsUrl])),
      };
    },
    startMachine(stop) {
      const machine = startWorker<UnseenRuns>(machineWorkerUrl, stop);
      return {
        judgeLoader: (text, onProgress) => machine((work) => work.judgeLoader(text, proxy(onProgress))),
        buildDisc: (sources, files, onProgress) => machine((work) => work.buildDisc(sources, files, proxy(onProgress))),
        disassemble: (text) => machine((work) => work.disassemble(text)),
      };
    },
  };
}

import { signal } from '@preact/signals';

/** Long work that shows how far it has come and can be cancelled. Starting it again cancels the run before. */
export class Job<Progress> {
  /** Undefined when there is no work in hand. */
  readonly progress = signal<Progress | undefined>(undefined);
  private running: AbortController | undefined;

  /** Gives undefined if it is cancelled. `stop` is aborted at the end too, which frees whatever was started with it. */
  async run<Result>(
    first: Progress,
    work: (stop: AbortSignal, report: (progress: Progress) => void) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.cancel();
    const running = new AbortController();
    const report = (progress: Progress): void => {
      if (!running.signal.aborted) this.progress.value = progress;
    };
    this.running = running;
    report(first);
    try {
      const result = await work(running.signal, report);
      return running.signal.aborted ? undefined : result;
    } catch (error) {
      if (running.signal.aborted) return undefined;
      throw error;
    } finally {
      if (this.running === running) this.cancel();
    }
  }

  cancel(): void {
    this.running?.abort();
    this.running = undefined;
    this.progress.value = undefined;
  }
}

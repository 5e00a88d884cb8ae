// Runs the text, and follows the run: breakpoints, steps and errors.
import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Place } from '../../../basic/debugger.ts';
import { numberOf, startOf } from '../../../listing/analysis/program.ts';
import type { SourceLine } from '../../../listing/layout/layout.ts';
import type { Range } from '../../../listing/layout/rows.ts';
import type { Session } from '../../session/session.ts';
import { breakpointsOf } from '../text/breakpoints.ts';
import { light, putOutLight } from '../text/spotlight.ts';
import { wordsOf } from '../words.ts';
import type { Workbench } from '../workbench.ts';
import { type Failure, lastError, rejectedRow } from './failures.ts';
import { listedForm } from './merge.ts';

export class Runner {
  /** The statement that BASIC is stopped before. */
  readonly stoppedAt: ReadonlySignal<Place | undefined>;
  /** Whether a step is under way, as it is for as long as an INPUT waits. */
  readonly isStepping = signal(false);

  private readonly bench: Workbench;
  private readonly session: Session;
  private shownFailure: unknown;
  private wasBusy = false;

  constructor(bench: Workbench) {
    const { session } = bench.services;
    this.bench = bench;
    this.session = session;
    this.stoppedAt = computed(() =>
      session.stopReason.value?.kind === 'basic-breakpoint' ? session.emulator.basic?.debugger.stoppedAt : undefined,
    );
    this.stoppedAt.subscribe((place) => (place ? this.showStop(place) : putOutLight(bench.buffer)));
    session.emulator.onRestore.add(() => this.endStep());
  }

  async run(): Promise<void> {
    const { bench, session } = this;
    const { notices } = bench.services;
    const file = bench.file.peek();
    notices.clearProblems();
    if (bench.buffer.isSource.peek()) return bench.source.run();
    await bench.parts.whenReady();
    bench.buffer.checkNow();
    if (bench.parts.isSeveral.peek()) return bench.parts.start();
    bench.link.keepTyped();
    await session.runListing(file);
    bench.link.linkTo(file);
    putOutLight(bench.buffer);
    this.shownFailure = undefined;
    this.wasBusy = true;
    if (!session.emulator.basic && breakpointsOf(bench.buffer).length > 0)
      notices.tell((t) => wordsOf(t).breakpointsNeedOurs);
  }

  /** Stops before the next statement; `over` and `out` let subroutines finish first. At the prompt, it starts a run. */
  async step(how: 'into' | 'over' | 'out'): Promise<void> {
    const { emulator } = this.session;
    if (this.bench.buffer.isSource.peek()) return this.bench.source.step(how);
    if (emulator.basic && emulator.ready) await this.run();
    if (!emulator.basic) {
      this.bench.services.notices.tell((t) => wordsOf(t).breakpointsNeedOurs);
      return;
    }
    emulator.basic.debugger.step(how);
    this.isStepping.value = true;
    this.resume();
  }

  goOn(): void {
    this.endStep();
    this.resume();
  }

  /** Another program on the CPC must not stop at the text's breakpoints. */
  sendBreakpoints(): void {
    const { link, buffer, source } = this.bench;
    source.sendBreakpoints();
    this.session.emulator.basic?.debugger.setBreakpoints(link.isLinked ? breakpointsOf(buffer) : []);
  }

  /** Looks for the end of a run. */
  catchUp(): void {
    const { emulator } = this.session;
    if (emulator.cartridgeHost) return;
    const { ready } = emulator;
    const error = lastError(emulator);
    if (error) this.showFailure(error);
    else if (ready && this.wasBusy) this.showFailure(rejectedRow(emulator, this.bench.buffer.checkNow().program));
    if (ready && this.wasBusy) this.endStep();
    this.wasBusy = !ready;
  }

  /** The statement may be an INPUT, so the keys go to the CPC. */
  private resume(): void {
    this.session.resume();
    this.bench.services.navigation.focusScreen();
  }

  private endStep(): void {
    this.session.emulator.basic?.debugger.cancelStep();
    this.isStepping.value = false;
  }

  /** The statement in the text; or its whole line, if that has been edited since the run began. */
  private rangeOf({ line, start, end }: Place): Range | undefined {
    const { buffer, link, parts } = this.bench;
    const { sources, lines } = buffer.checkNow().program;
    const isIt = (source: SourceLine): boolean => numberOf(source) === line;
    const isOnCpc = (source: SourceLine): boolean =>
      isIt(source) && listedForm(source, buffer.version.peek()) === link.lineOnCpc(line);
    // From the disc of a type-in in parts, any of them may be running.
    const isPart = this.session.program.peek()?.id === parts.discId;
    const index = link.isLinked ? sources.findLastIndex(isIt) : isPart ? sources.findIndex(isOnCpc) : -1;
    const source = sources[index];
    if (!source || !isOnCpc(source)) return source;
    const columns = lines[index].columnsOf({ start, end });
    return { from: source.offsets[startOf(source) + columns.start], to: source.offsets[startOf(source) + columns.end] };
  }

  /** The focus stays where it is: a key that was held for the program must not go into the text. */
  private showStop(place: Place): void {
    const { buffer, pane, link, services } = this.bench;
    this.isStepping.value = false;
    link.catchUp();
    const range = this.rangeOf(place);
    if (range) light(buffer, range);
    if (pane.peek() !== undefined) pane.value = 'variables';
    services.navigation.showPanel('workbench');
  }

  private showFailure(failure: Failure | undefined): void {
    if (failure?.identity === this.shownFailure) return;
    this.shownFailure = failure?.identity;
    const range = failure && this.rangeOf(failure);
    if (!range || !failure) return;
    const { notices, navigation } = this.bench.services;
    light(this.bench.buffer, range, failure.caption);
    if (navigation.panel.peek() === 'workbench' && this.bench.tools.isInView()) return;
    notices.tell(failure.caption, { label: (t) => t.common.show, run: () => navigation.showPanel('workbench') });
  }
}

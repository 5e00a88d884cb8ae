// Z80 source on the bench. It is assembled as it is typed, and Run starts it under the debugger.
import { MapMode } from '@codemirror/state';
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type AssembledLine, type Assembly, type AssemblyProblem, hasErrors } from '../../../assembler/program.ts';
import type { SourceFile } from '../../../assembler/sources.ts';
import { startCode } from '../../../emulator/machine-code.ts';
import type { Range } from '../../../listing/layout/rows.ts';
import { errorMaker } from '../../errors.ts';
import type { NamedBytes } from '../../files.ts';
import type { OpenFile } from '../../library/open-file.ts';
import { SOURCE } from '../../library/source-file.ts';
import { breakpointPlaces } from '../text/breakpoints.ts';
import { light, putOutLight } from '../text/spotlight.ts';
import { wordsOf } from '../words.ts';
import type { Workbench } from '../workbench.ts';

export interface Assembled extends Assembly {
  /** What was assembled, and the name that its own problems and lines have. */
  readonly text: string;
  readonly name: string;
}

/** An instruction of the program that is running, and where its row now starts in the text. */
interface RunningLine {
  readonly address: number;
  readonly place: number;
}

const sourceError = errorMaker((t) => wordsOf(t).source.errors);

export class Source {
  /** Of the text as it stood when typing last paused. */
  readonly assembled = signal<Assembled | undefined>(undefined);
  /** The code of each row of `assembled`, by its number. */
  readonly rows: ReadonlySignal<ReadonlyMap<number, readonly AssembledLine[]>>;
  /** The address at which the Z80 is stopped in this source's code, if it is. */
  readonly stoppedAt = signal<number | undefined>(undefined);

  private readonly bench: Workbench;
  private running: readonly RunningLine[] = [];
  private runningId: string | undefined;

  constructor(bench: Workbench) {
    const { buffer, services } = bench;
    const { library, notices, session } = services;
    this.bench = bench;
    this.rows = computed(() => {
      const rows = new Map<number, AssembledLine[]>();
      for (const line of this.assembled.value?.lines ?? []) {
        if (line.file !== this.assembled.value?.name) continue;
        if (!rows.has(line.row)) rows.set(line.row, []);
        rows.get(line.row)?.push(line);
      }
      return rows;
    });
    const attached = computed(() =>
      library
        .childrenOf(bench.file.value.id, 'attachment')
        .map(({ id }) => id)
        .join(),
    );
    effect(() => {
      void [buffer.settledText.value, attached.value];
      if (buffer.isSource.value) queueMicrotask(() => notices.attempt(() => this.assembleNow()));
      else this.assembled.value = undefined;
    });
    buffer.onTransaction.add(({ docChanged, changes }) => {
      if (!docChanged || !this.isRunning) return;
      this.running = this.running.flatMap(({ address, place }) => {
        const moved = changes.mapPos(place, 1, MapMode.TrackDel);
        return moved === null ? [] : { address, place: moved };
      });
    });
    effect(() => {
      void [session.paused.value, session.stopReason.value, bench.file.value];
      queueMicrotask(() => this.showPlace());
    });
  }

  /** Whether the CPC was last given the source that is on the bench. */
  get isRunning(): boolean {
    const { id } = this.bench.file.peek();
    return this.runningId === id && this.bench.services.session.program.peek()?.id === id;
  }

  /** Any source of the library, with the files that it may include: its attachments, and the other sources. */
  async assemble(file: OpenFile<string>): Promise<Assembled> {
    const { library } = this.bench.services;
    const [text, name] = [file.content.peek(), `${file.name.peek()}.asm`];
    const attachments = library.childrenOf(file.id, 'attachment').map(async ({ id, name }): Promise<SourceFile> => {
      return { name, content: (await library.read(id)).bytes };
    });
    const sources = library.ofKind('source').map(async ({ id, name }): Promise<SourceFile> => {
      return { name: `${name}.asm`, content: (await library.open(SOURCE, id)).content.peek() };
    });
    const files = /include|incbin|read/i.test(text) ? await Promise.all([...attachments, ...sources]) : [];
    return { ...(await this.bench.tools.assemble({ name, content: text }, files)), text, name };
  }

  /** For running or exporting. It throws, and shows the first error, if there is one. */
  async finished(file = this.bench.file.peek()): Promise<Assembled> {
    const isOpen = file === this.bench.file.peek();
    const assembled = await (isOpen ? this.assembleNow() : this.assemble(file));
    if (!hasErrors(assembled)) return assembled;
    const first = assembled.problems.find(({ severity }) => severity === 'error');
    if (isOpen && first) this.reveal(first);
    if (isOpen) this.bench.pane.value = 'problems';
    throw sourceError('hasErrors', file.name.peek());
  }

  /** Gives the source a file that it includes. One of the same name goes to the bin. */
  attach(name: string, { bytes }: NamedBytes): void {
    const { library } = this.bench.services;
    const file = this.bench.file.peek();
    file.store();
    for (const old of library.childrenOf(file.id, 'attachment')) if (old.name === name) library.remove(old.id);
    library.add({ kind: 'attachment', name, parent: file.id }, bytes);
  }

  /** The row of a problem, unless it is in an included file. */
  rangeOf({ file, row }: AssemblyProblem): Range | undefined {
    const { doc } = this.bench.buffer.state;
    if (file !== this.assembled.peek()?.name || row > doc.lines) return undefined;
    const { from, to, text } = doc.line(row);
    return { from: to - text.trimStart().length, to: from + text.trimEnd().length };
  }

  reveal(problem: AssemblyProblem): void {
    const range = this.rangeOf(problem);
    if (range) this.bench.buffer.reveal(range);
  }

  /** `stopsAtEntry` leaves it before its first instruction. */
  async run(stopsAtEntry = false): Promise<void> {
    const { buffer, debug, link, services } = this.bench;
    const { session, navigation } = services;
    const file = this.bench.file.peek();
    const assembled = await this.finished();
    if (file !== this.bench.file.peek() || assembled.text !== buffer.text) return;
    link.keepTyped();
    session.powerOn();
    this.runningId = file.id;
    this.running = [...this.rows.peek()].flatMap(([row, lines]) => {
      const place = buffer.state.doc.line(row).from;
      return lines.filter(({ microseconds }) => microseconds !== undefined).map(({ address }) => ({ address, place }));
    });
    startCode(session.emulator, assembled);
    session.enterProgram({ id: file.id, title: file.name.peek(), kind: 'source' });
    debug.load({ symbols: assembled.labels, breakpoints: assembled.breakpoints });
    this.sendBreakpoints();
    if (stopsAtEntry || debug.breaksAt(assembled.entry)) debug.stopHere();
    navigation.goToScreen();
  }

  /** With the source not running, it starts it and stops before the first instruction. */
  async step(how: 'into' | 'over' | 'out'): Promise<void> {
    const { debug, services } = this.bench;
    if (!this.isRunning || (services.session.emulator.ready && !services.session.paused.peek())) return this.run(true);
    const firsts = new Map(this.running.toReversed().map(({ address, place }) => [place, address]));
    if (how === 'out') debug.stepOut();
    else debug.stepRow(new Set(firsts.values()), how === 'into');
    services.navigation.focusScreen();
  }

  /** A breakpoint on a row with no instruction stops at the next that has one. */
  sendBreakpoints(): void {
    if (!this.isRunning) return;
    const { state } = this.bench.buffer;
    const addresses = state.field(breakpointPlaces).flatMap((place) => {
      const { from } = state.doc.lineAt(place);
      return this.running.find((line) => line.place >= from)?.address ?? [];
    });
    this.bench.debug.setSourceBreakpoints(addresses);
  }

  private async assembleNow(): Promise<Assembled> {
    const file = this.bench.file.peek();
    const assembled = await this.assemble(file);
    if (file === this.bench.file.peek() && assembled.text === this.bench.buffer.text) this.assembled.value = assembled;
    return assembled;
  }

  private showPlace(): void {
    const { buffer, services } = this.bench;
    const { paused, emulator } = services.session;
    const isStopped = this.isRunning && paused.peek();
    const { pc } = emulator.cpc.cpu;
    const line = isStopped ? this.running.find(({ address }) => address === pc) : undefined;
    this.stoppedAt.value = isStopped ? pc : undefined;
    if (line) light(buffer, buffer.state.doc.lineAt(line.place));
    else if (buffer.isSource.peek()) putOutLight(buffer);
  }
}

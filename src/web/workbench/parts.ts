// A type-in in several parts: those in the text, where its numbers start again, and other listings that belong with it.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { binaryOf } from '../../assembler/products.ts';
import { CodedError } from '../../common/messages.ts';
import type { ProjectDisc } from '../../emulator/project-disc.ts';
import { nameForDisc } from '../../formats/amsdos/names.ts';
import { partsOf } from '../../listing/layout/parts.ts';
import { finds, type Project, type ProjectSource, planProject } from '../../listing/project.ts';
import { describeError } from '../errors.ts';
import { type NamedBytes, safeName } from '../files.ts';
import type { Item } from '../library/item.ts';
import { LISTING, type ListingFile, listingOf } from '../library/listing-file.ts';
import type { OpenFile } from '../library/open-file.ts';
import { SOURCE } from '../library/source-file.ts';
import { DISC } from '../library/volumes.ts';
import { Job } from './job.ts';
import type { Workbench } from './workbench.ts';

export const binaryName = (sourceName: string): string => nameForDisc(`${sourceName}.bin`);

export class Parts {
  /** The other listings, in the order in which they were added. */
  readonly others = signal<readonly ListingFile[]>([]);
  /** The Z80 sources, whose code goes on the disc. */
  readonly code = signal<readonly OpenFile<string>[]>([]);
  /** Whether the text holds more than one program. */
  readonly isSplit: ReadonlySignal<boolean>;
  readonly isSeveral: ReadonlySignal<boolean>;
  /** It takes a pass over every part, so it is best read only when it is to be shown. */
  readonly project: ReadonlySignal<Project>;
  /** Its progress is the name of the generator that is running. */
  readonly job = new Job<string>();

  private readonly bench: Workbench;
  private opening: Promise<void> = Promise.resolve();

  constructor(bench: Workbench) {
    const { buffer, file, services } = bench;
    this.bench = bench;
    this.isSplit = computed(() => partsOf(buffer.checked.value.layout.lines).length > 1);
    this.isSeveral = computed(() => this.isSplit.value || this.others.value.length + this.code.value.length > 0);
    this.project = computed(() => {
      void [buffer.settledText.value, this.others.value.map(({ content }) => content.value)];
      return planProject(this.sources());
    });
    const wanted = computed(() =>
      this.idsOf(file.value)
        .filter((id) => services.library.find(id))
        .join(' '),
    );
    effect(() => {
      const ids = wanted.value;
      this.opening = services.notices.attempt(async () => {
        const open = (id: string): Promise<OpenFile<string>> =>
          services.library.open(services.library.find(id)?.kind === 'source' ? SOURCE : LISTING, id);
        const files = await Promise.all((ids.match(/\S+/g) ?? []).map(open));
        if (ids !== wanted.peek()) return;
        this.others.value = files.filter(({ format }) => format === LISTING);
        this.code.value = files.filter(({ format }) => format === SOURCE);
      });
    });
  }

  /** The id of the disc that Run makes. Each run replaces it, and what it held goes into its history. */
  get discId(): string {
    return this.bench.services.library.freeId(`${this.bench.file.value.id}-disc`);
  }

  /** The library's other listings, and its sources. Those that a part loads by name come first. */
  candidates(): Item[] {
    const file = this.bench.file.value;
    const taken = [file.id, ...this.idsOf(file)];
    const loads = this.project.value.parts.flatMap((part) => part.loads);
    const isLoaded = ({ name, kind }: Item): number =>
      Number(loads.some((asked) => finds(asked, kind === 'source' ? binaryName(name) : nameForDisc(`${name}.bas`))));
    const { library } = this.bench.services;
    const listings = [...library.ofKind('listing'), ...library.ofKind('source')];
    return listings.filter(({ id }) => !taken.includes(id)).sort((a, b) => isLoaded(b) - isLoaded(a));
  }

  add(id: string): Promise<void> {
    const file = this.bench.file.peek();
    file.describe({ parts: [...this.idsOf(file), id] });
    return this.opening;
  }

  remove(id: string): void {
    const file = this.bench.file.peek();
    file.describe({ parts: this.idsOf(file).filter((other) => other !== id) });
  }

  /** Resolves once `others` is as the library has it. */
  whenReady(): Promise<void> {
    return this.opening;
  }

  async start(): Promise<void> {
    const { library, session } = this.bench.services;
    const [id, name] = [this.discId, this.bench.file.peek().name.peek()];
    const built = await this.build();
    if (!built) return;
    const disc = await library.openOrDraft(DISC, { id, name: library.freeName('disc', name) }, built.disc);
    if (disc.item.peek()) disc.replace(DISC.parse(built.disc), 'beforeRebuilding', built.disc);
    disc.store();
    this.bench.link.keepTyped();
    await session.openItem(disc.id);
    this.announce(built);
  }

  async download(): Promise<void> {
    const name = this.bench.file.peek().name.peek();
    const built = await this.build();
    if (!built) return;
    this.bench.services.host.download(`${safeName(name)}.dsk`, built.disc);
    this.announce(built);
  }

  private idsOf(file: ListingFile): readonly string[] {
    return (file.details.value.parts ?? []) as readonly string[];
  }

  private sources(): ProjectSource[] {
    const files = [this.bench.file.value, ...this.others.value];
    return files.map((file) => ({ name: `${file.name.value}.bas`, listing: listingOf(file) }));
  }

  private build(): Promise<ProjectDisc | undefined> {
    const { source, tools } = this.bench;
    return this.job.run('', async (stop, report) => {
      const files: NamedBytes[] = [];
      for (const file of this.code.peek()) {
        const [assembled, name] = [await source.finished(file), binaryName(file.name.peek())];
        files.push({ name, bytes: binaryOf(assembled, assembled.entry, name) });
      }
      return tools.startMachine(stop).buildDisc(this.sources(), files, report);
    });
  }

  private announce({ warnings }: ProjectDisc): void {
    if (warnings.length === 0) return;
    this.bench.services.notices.warn((t) => warnings.map((each) => describeError(new CodedError(each), t)).join('\n'));
  }
}

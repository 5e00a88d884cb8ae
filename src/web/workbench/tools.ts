// What the workbench asks of the browser. browser-tools.ts is the real thing, and tests give their own.
import type { Assembly } from '../../assembler/program.ts';
import type { SourceFile } from '../../assembler/sources.ts';
import type { Proposals } from '../../listing/repair/repair.ts';
import type { GreyImage } from '../../scan/types.ts';
import type { NamedBytes } from '../files.ts';
import type { UnseenRuns } from './machine/unseen-runs.ts';
import type { PageReader } from './scan/page-reader.ts';

/** A picture or a PDF. Pages count from 1. */
export interface Pages {
  readonly count: number;
  /** To be looked at. */
  draw(page: number): Promise<HTMLCanvasElement>;
  /** To be read. */
  greyOf(page: number): Promise<GreyImage>;
  /** The words that a PDF holds behind its picture. */
  readonly textOf?: (page: number) => Promise<string>;
  close(): void;
}

export interface Tools {
  /** Whether the window has room for a column of checksums. */
  isWide(): boolean;
  /** Whether the panel is beside the monitor, or has been scrolled to. */
  isInView(): boolean;
  proposeRepairs(text: string, isMisread: boolean): Promise<Proposals>;
  assemble(source: SourceFile, files: readonly SourceFile[]): Promise<Assembly>;
  openPages(file: NamedBytes): Promise<Pages>;
  /** These two last until `stop` aborts, and any work that they have in hand is then rejected. */
  startReader(stop: AbortSignal): Pick<PageReader, 'addPage'>;
  startMachine(stop: AbortSignal): UnseenRuns;
}

import { type Signal, signal } from '@preact/signals';
import type { Program } from '../emulator/programs.ts';
import type { NamedBytes } from './files.ts';
import type { ListingFile } from './library/listing-file.ts';
import type { Settings } from './settings.ts';

export const PANEL_NAMES = [
  'shelf',
  'game',
  'library',
  'drives',
  'states',
  'workbench',
  'debugger',
  'settings',
] as const;

export type PanelName = (typeof PANEL_NAMES)[number];

/** What only a window can do. */
export interface Viewport {
  /** Scrolls to the open panel, where it lies under the monitor. */
  revealPanel(): void;
  /** Gives the keyboard to the CPC. */
  focusScreen(): void;
  /** Brings the monitor into view too. */
  goToScreen(): void;
}

/** Where the visitor is in the page, and what waits for a panel that may not have loaded yet. */
export class Navigation {
  readonly panel: Signal<PanelName | 'none'>;
  /** The program whose page is open on the shelf. */
  readonly magazinePage = signal<Program | undefined>(undefined);
  /** The workbench clears each of these as it takes it. */
  readonly listingToEdit = signal<ListingFile | undefined>(undefined);
  readonly scansToShow = signal<readonly NamedBytes[]>([]);
  private readonly viewport: Viewport;

  constructor(settings: Settings, viewport: Viewport) {
    this.panel = settings.add<PanelName | 'none'>('panel', 'shelf', [...PANEL_NAMES, 'none']);
    this.viewport = viewport;
  }

  showPanel(name: PanelName): void {
    this.panel.value = name;
    this.viewport.revealPanel();
  }

  focusScreen(): void {
    this.viewport.focusScreen();
  }

  goToScreen(): void {
    this.viewport.goToScreen();
  }

  editListing(file: ListingFile): void {
    this.listingToEdit.value = file;
    this.showPanel('workbench');
  }

  /** Pictures or PDFs that are the pages of one listing. */
  showScans(files: readonly NamedBytes[]): void {
    this.scansToShow.value = files;
    this.showPanel('workbench');
  }
}

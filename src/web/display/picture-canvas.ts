import { effect } from '@preact/signals';
import { type Monitor, PICTURE_HEIGHT, PICTURE_WIDTH } from '../../machine/monitor.ts';
import type { Settings } from '../settings.ts';
import { throughGlass } from './curve.ts';
import { PlainView } from './plain-view.ts';
import { ShownPicture } from './shown-picture.ts';
import type { Look, View } from './view.ts';

/** The buffer is preserved so that the browser's own "Save image" works. */
const CONTEXT_OPTIONS: WebGLContextAttributes = {
  alpha: false,
  antialias: false,
  depth: false,
  stencil: true,
  preserveDrawingBuffer: true,
};

/** Shows the monitor's picture in an element: through WebGL while there is a context, and plainly otherwise. */
export class PictureCanvas {
  private readonly element: HTMLElement;
  private readonly plain = new PlainView();
  private view: View = this.plain;
  private look: Look = { tube: 'colour', sharp: false, width: PICTURE_WIDTH, height: PICTURE_HEIGHT * 2 };
  private readonly picture: ShownPicture;
  private request: number | undefined;

  constructor(element: HTMLElement, monitor: Monitor, settings: Settings) {
    this.element = element;
    this.picture = new ShownPicture(monitor);
    this.use(this.plain);
    effect(() => this.change({ tube: settings.tube.value, sharp: settings.sharp.value }));
    this.followSize();
    // Without WebGL or its chunk, the plain view stays.
    this.startWebGl().catch(() => this.use(this.plain));
  }

  /** Returns whether the picture has changed. If it has not, the browser is not asked to paint, which spares the battery. */
  show(monitor: Monitor): boolean {
    if (!this.picture.update(monitor)) return false;
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      this.draw();
    });
    return true;
  }

  /** The column and row of the picture under a point of the window. */
  dotAt(clientX: number, clientY: number): [number, number] {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const flat: [number, number] = [(clientX - left) / width, (clientY - top) / height];
    const [x, y] = this.view === this.plain || this.look.sharp ? flat : throughGlass(...flat);
    return [x * PICTURE_WIDTH, y * PICTURE_HEIGHT];
  }

  private change(changes: Partial<Look>): void {
    this.look = { ...this.look, ...changes };
    this.picture.markAll();
    this.draw();
  }

  private draw(): void {
    this.view.draw(this.picture, this.look);
    this.picture.markDrawn();
  }

  private use(view: View): void {
    this.view = view;
    this.picture.markAll();
    this.draw();
    this.element.replaceChildren(view.canvas);
  }

  /** The canvas has exactly the device's pixels: stretching it again would make stripes uneven. */
  private followSize(): void {
    const observer = new ResizeObserver(([entry]) => {
      const { left, right, top, bottom } = this.element.getBoundingClientRect();
      const snap = (edge: number): number => Math.round(edge * devicePixelRatio);
      const reckoned = { width: snap(right) - snap(left), height: snap(bottom) - snap(top) };
      const told = entry.devicePixelContentBoxSize?.[0];
      // Safari does not tell the size, and an emulated device tells its host's.
      const isTold = told !== undefined && Math.abs(told.inlineSize - reckoned.width) <= 1;
      const size = isTold ? { width: told.inlineSize, height: told.blockSize } : reckoned;
      if (size.width > 0 && size.height > 0) this.change(size);
    });
    try {
      observer.observe(this.element, { box: 'device-pixel-content-box' });
    } catch {
      observer.observe(this.element);
    }
  }

  private async startWebGl(): Promise<void> {
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('webgl2', CONTEXT_OPTIONS);
    if (!context) return;
    const { PixiView } = await import('./pixi-view.ts');
    const view = await PixiView.create(canvas, context);
    // PixiJS has its own listeners, which run first and rebuild its side.
    canvas.addEventListener('webglcontextlost', () => this.use(this.plain));
    canvas.addEventListener('webglcontextrestored', () => {
      this.look = { ...this.look };
      this.use(view);
    });
    if (!context.isContextLost()) this.use(view);
  }
}

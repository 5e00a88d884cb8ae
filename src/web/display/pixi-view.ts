// This makes PixiJS do without `new Function`, which a host's Content Security Policy may forbid.
import 'pixi.js/unsafe-eval';
import {
  BufferImageSource,
  Geometry,
  type RenderSurface,
  RenderTexture,
  Shader,
  Ticker,
  UniformGroup,
  WebGLRenderer,
} from 'pixi.js';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../machine/monitor.ts';
import type { Tube } from '../settings.ts';
import { CRT, GLOW, LIGHT, SHARP, WHOLE_TARGET } from './shaders.ts';
import type { ShownPicture } from './shown-picture.ts';
import { lightOf, paletteOf, type Rgb } from './tubes.ts';
import type { Look, View } from './view.ts';

/** A green tube has one phosphor, and so no mask. */
const MASK_STRENGTH: Readonly<Record<Tube, number>> = { colour: 0.14, green: 0 };
const PALETTE_SIZE = { width: 256, height: 16 };
const DIRECT = { scaleMode: 'nearest', alphaMode: 'no-premultiply-alpha', autoGarbageCollect: false } as const;

function pass(fragment: string, resources: Record<string, unknown>): Shader {
  return Shader.from({ gl: { vertex: WHOLE_TARGET, fragment }, resources });
}

/** The picture through PixiJS: colour numbers go to the GPU, where the palette and the CRT are applied. */
export class PixiView implements View {
  readonly canvas: HTMLCanvasElement;
  private readonly renderer: WebGLRenderer;
  private readonly dots = new Uint16Array(PICTURE_WIDTH * PICTURE_HEIGHT);
  private readonly pixels = new BufferImageSource({
    ...DIRECT,
    resource: new Uint8Array(this.dots.buffer),
    format: 'rg8unorm',
    width: PICTURE_WIDTH,
    height: PICTURE_HEIGHT,
  });
  private readonly palette = new BufferImageSource({
    ...DIRECT,
    resource: new Uint8Array(PALETTE_SIZE.width * PALETTE_SIZE.height * 4),
    format: 'rgba8unorm',
    ...PALETTE_SIZE,
  });
  private readonly light = RenderTexture.create({ width: PICTURE_WIDTH, height: PICTURE_HEIGHT });
  private readonly glow = RenderTexture.create({ width: PICTURE_WIDTH / 8, height: PICTURE_HEIGHT / 4 });
  private readonly screen = new UniformGroup({
    uSize: { value: new Float32Array(2), type: 'vec2<f32>' },
    uMask: { value: 0, type: 'f32' },
    uDrop: { value: 0, type: 'f32' },
  });
  private readonly passes = {
    light: pass(LIGHT, { uPixels: this.pixels, uPalette: this.palette }),
    glow: pass(GLOW, { uLight: this.light.source }),
    sharp: pass(SHARP, { uLight: this.light.source, screen: this.screen }),
    crt: pass(CRT, { uLight: this.light.source, uGlow: this.glow.source, screen: this.screen }),
  };
  /** One triangle that covers the whole target. */
  private readonly geometry = new Geometry({ attributes: { aPosition: [0, 0, 2, 0, 0, 2] } });
  private look: Look | undefined;
  private colours: readonly Rgb[] = [];

  private constructor(renderer: WebGLRenderer, canvas: HTMLCanvasElement) {
    this.renderer = renderer;
    this.canvas = canvas;
  }

  static async create(canvas: HTMLCanvasElement, context: WebGL2RenderingContext): Promise<PixiView> {
    const renderer = new WebGLRenderer();
    await renderer.init({ canvas, context, skipExtensionImports: true, gcActive: false });
    // It would ask for every animation frame, for ever, to run a collector that is switched off.
    Ticker.system.stop();
    return new PixiView(renderer, canvas);
  }

  draw({ dots, isLowField }: ShownPicture, look: Look): void {
    const { renderer, passes } = this;
    if (look !== this.look) this.adopt(look);
    const colours = paletteOf(dots, look.tube);
    if (colours !== this.colours) this.loadPalette(colours);
    this.screen.uniforms.uDrop = isLowField ? 0.5 : 0;
    this.screen.update();
    this.dots.set(dots);
    this.pixels.update();
    this.fill(this.light, passes.light);
    if (!look.sharp) this.fill(this.glow, passes.glow);
    this.fill(renderer.view.renderTarget, look.sharp ? passes.sharp : passes.crt);
  }

  /** It does without PixiJS's scene graph, which the build then leaves out: see scripts/lean-pixi.ts. */
  private fill(target: RenderSurface, shader: Shader): void {
    this.renderer.renderTarget.bind({ target });
    this.renderer.encoder.draw({ geometry: this.geometry, shader });
  }

  private loadPalette(colours: readonly Rgb[]): void {
    this.colours = colours;
    const light = colours.flatMap((rgb) => [...rgb, 255].map((level) => Math.round(255 * lightOf(level))));
    (this.palette.resource as Uint8Array).set(light);
    this.palette.update();
  }

  private adopt(look: Look): void {
    this.look = look;
    this.renderer.resize(look.width, look.height);
    this.screen.uniforms.uSize.set([look.width, look.height]);
    this.screen.uniforms.uMask = MASK_STRENGTH[look.tube];
  }
}

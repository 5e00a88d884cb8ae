import { readFileSync } from 'node:fs';
import { type Plugin, parseSync } from 'vite';

/** The parts that PixiJS always sets up: masks, image loaders, sprite sheets, events and accessibility. */
const UNUSED_SETUP = /pixi\.js\/lib\/(?:rendering\/init|spritesheet\/init|environment-\w+\/\w+All)\.mjs$/;

/**
 * What its renderer names and we never reach: the scene graph and all that draws it, WebGPU, colours and clearing,
 * uniform buffers, stencils, and textures that are pooled, turned, compressed or filmed.
 */
const UNUSED_CLASS = new RegExp(
  `pixi\\.js/lib/.*/(${[
    'Container',
    '\\w+Pipe',
    'Gl(?:Batch|Graphics|Mesh)Adaptor',
    '(?:RenderGroup|GlobalUniform|Extract|GenerateTexture|Hello|RenderableGC|TextureGC|GlBackBuffer)System',
    'Gpu(?:Program|UboSystem)',
    'ParticleBuffer|generateParticleUpdatePolyfill|Bounds|getGeometryBounds',
    'Color|BackgroundSystem',
    '(?:Gl)?UboSystem|generateUboSyncPolyfill',
    'Gl(?:Stencil|ColorMask)System',
    '(?:Texture|Canvas)Pool|groupD8|glUpload(?:CompressedTexture|Video)Resource',
  ].join('|')})\\.mjs$`,
);

/** A Vite plugin that leaves them out of the build, since the display only draws triangles with its own shaders. */
export function leanPixi(): Plugin {
  return {
    name: 'lean-pixi',
    apply: 'build',
    enforce: 'pre',
    load(id): string | undefined {
      if (UNUSED_SETUP.test(id)) return 'export {};';
      if (!UNUSED_CLASS.test(id)) return undefined;
      const exported = parseSync(id, readFileSync(id, 'utf8')).module.staticExports.flatMap(({ entries }) => entries);
      // An extension of no type is registered nowhere. The pools are told of each size of the canvas.
      return exported
        .map(
          ({ exportName }) =>
            `export class ${exportName.name} { static extension = { type: [] }; static setScreenSize() {} }`,
        )
        .join('\n');
    },
  };
}

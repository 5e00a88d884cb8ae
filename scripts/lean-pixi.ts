import { readFileSync } from 'node:fs';
import { type Plugin, parseSync } from 'vite';

/** The parts that PixiJS always sets up: masks, image loaders, sprite sheets, events and accessibility. */
const UNUSED_SETUP = /pixi\.js\/lib\/(?:rendering\/init|spritesheet\/init|environment-\w+\/\w+All)\.mjs$/;

/** The classes that its renderer names and we never reach: the scene graph and all that draws it, and WebGPU. */
const UNUSED_CLASS = new RegExp(
  `pixi\\.js/lib/.*/(${[
    'Container',
    '\\w+Pipe',
    'Gl(?:Batch|Graphics|Mesh)Adaptor',
    '(?:RenderGroup|GlobalUniform|Extract|GenerateTexture|Hello|RenderableGC|TextureGC|GlBackBuffer)System',
    'Gpu(?:Program|UboSystem)',
    'ParticleBuffer',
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
      // An extension of no type is registered nowhere.
      return exported
        .map(({ exportName }) => `export class ${exportName.name} { static extension = { type: [] }; }`)
        .join('\n');
    },
  };
}

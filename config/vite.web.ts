import { existsSync, readdirSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import { defineConfig, normalizePath } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { OLDEST_BROWSERS } from '../scripts/browsers.ts';
import { leanPixi } from '../scripts/lean-pixi.ts';
import { licences } from '../scripts/licences.ts';
import { markdown } from '../scripts/markdown.ts';
import { shelfAssets } from '../scripts/shelf-assets.ts';

const WALL = '#141317';
const ROM_FOLDER = resolve('roms/amstrad');

/** Their names and addresses. The development server gives files from outside its root under /@fs/. */
function checkoutRoms(): [string, string][] {
  return (existsSync(ROM_FOLDER) ? readdirSync(ROM_FOLDER) : [])
    .filter((name) => /\.(?:rom|bin|zip)$/i.test(name))
    .map((name) => [name, encodeURI(posix.join('/@fs', normalizePath(ROM_FOLDER), name))]);
}

const { collectLicences, writeLicences } = licences();

export default defineConfig(({ command }) => ({
  root: 'src/web',
  define: { 'import.meta.env.CHECKOUT_ROMS': JSON.stringify(command === 'serve' ? checkoutRoms() : []) },
  // Relative, so that the site works from any folder of any host.
  base: './',
  build: {
    outDir: resolve('dist/web'),
    emptyOutDir: true,
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    // Left as constants, the emulator's tables and functions are inlined by the engine.
    rolldownOptions: { output: { topLevelVar: false } },
  },
  worker: { format: 'es', plugins: () => [collectLicences()] },
  // The scan for dependencies does not read tsconfig.json.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: 'preact' } } } },
  plugins: [
    leanPixi(),
    shelfAssets(),
    markdown(),
    collectLicences(),
    writeLicences(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Patatrac',
        short_name: 'Patatrac',
        description: 'An Amstrad CPC: play, load discs and tapes, and type in magazine listings.',
        theme_color: WALL,
        background_color: WALL,
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,mjs,css,png,svg,txt,wasm}'],
        // The scan reader is large, and is kept only once it has been used.
        globIgnores: ['**/scan-worker-*.js'],
        runtimeCaching: [
          {
            urlPattern: /\/(scan-worker-[^/]*\.js|weights-[^/]*\.bin)$/,
            handler: 'CacheFirst',
            options: { cacheName: 'patatrac-scan-reader' },
          },
        ],
        maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
        // Links differ only in their query, and are all this one page.
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
}));

import { defineConfig } from 'vite';

// The command line, bundled with its libraries: a few files start much sooner than many.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  // It finds its WebAssembly beside itself, so it stays where it is installed.
  ssr: { noExternal: true, external: ['libarchive-wasm'] },
  // Its build for Node loads worker threads, which nothing here uses.
  resolve: { alias: [{ find: /^fflate$/, replacement: 'fflate/browser' }] },
  build: {
    ssr: true,
    // The model and the WebAssembly that `scan` imports with ?url.
    ssrEmitAssets: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { patatrac: 'src/cli/main.ts' },
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
        comments: false,
        // The engine folds a module's constants into hot code, but not its variables.
        topLevelVar: false,
      },
    },
  },
});

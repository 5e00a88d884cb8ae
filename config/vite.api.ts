import { defineConfig } from 'vite';
import manifest from '../package.json' with { type: 'json' };

// What `import … from 'patatrac'` gives, in Node and in a bundler.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  build: {
    target: 'es2022',
    outDir: 'dist/api',
    minify: false,
    license: { fileName: 'LICENSES.md' },
    lib: { entry: 'src/api/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: { external: Object.keys(manifest.dependencies), output: { topLevelVar: false } },
  },
});

import { defineConfig } from 'vitest/config';
import { shelfAssets } from './scripts/shelf-assets.ts';

// Vitest looks for this file only here. The builds' configuration is in config/.
export default defineConfig({
  plugins: [shelfAssets()],
  test: {
    include: ['tests/**/*.test.ts'],
    setupFiles: ['scripts/use-compiled-loops.ts'],
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Node loads the source itself, and workers are reused. Through vitest's own loader every imported name
    // is a getter, which slows the emulator several times.
    server: { deps: { external: [/\/src\/(?!web\/)/] } },
    execArgv: ['--import', 'tsx'],
    isolate: false,
    maxWorkers: 2,
  },
});

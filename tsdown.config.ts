import { defineConfig, type Rolldown, type UserConfig } from 'tsdown';

/** Every entry of the library throws the one `TriagonalError`, so that `instanceof` holds. */
const shareErrorClass: Rolldown.Plugin = {
  name: 'share-error-class',
  resolveId: {
    order: 'pre',
    filter: { id: /\/error\.ts$/ },
    async handler(source, importer) {
      if (!importer || importer.endsWith('.d.ts')) return null;
      const resolved = await this.resolve(source, importer);
      const isShared = resolved && /src[\\/]notation[\\/]error\.ts$/.test(resolved.id);
      return isShared ? { id: './error.js', external: true } : null;
    },
  },
};

/**
 * Each entry is bundled by itself, with its own copy of the rules: across modules V8 cannot fold
 * their tables and constants, which makes the search several times slower.
 */
function bundle(name: string, source: string, options: UserConfig = {}): UserConfig {
  return {
    entry: { [name]: source },
    platform: 'neutral',
    fixedExtension: false,
    dts: false,
    // Vite builds the app into the same folder.
    clean: ['dist/*.js', 'dist/*.d.ts'],
    deps: { onlyBundle: ['fflate', 'gifenc'] },
    logLevel: 'warn',
    report: false,
    checks: { pluginTimings: false },
    ...options,
  };
}

const library: UserConfig = { dts: true, plugins: [shareErrorClass] };

export default defineConfig([
  bundle('error', 'src/notation/error.ts', {
    copy: { from: 'node_modules/fflate/LICENSE', rename: 'fflate-license.txt' },
  }),
  bundle('index', 'src/entries/library.ts', {
    ...library,
    copy: [
      'src/notation/rule-file/rules.schema.json',
      { from: 'src/variants/presets/*.json', to: 'dist/presets' },
    ],
  }),
  bundle('engine', 'src/entries/engine-node.ts', {
    ...library,
    platform: 'node',
    copy: { from: 'src/engine/networks/*.bin', to: 'dist/networks' },
  }),
  bundle('engine-browser', 'src/entries/engine-browser.ts', { ...library, dts: false }),
  bundle('diagram', 'src/entries/diagram.ts', library),
  bundle('client', 'src/entries/client-node.ts', { ...library, platform: 'node' }),
  bundle('client-browser', 'src/entries/client-browser.ts', { ...library, dts: false }),
  bundle('embed', 'src/entries/embed.ts', { dts: { emitDtsOnly: true } }),
  bundle('node-worker', 'src/engine/node-worker.ts', { platform: 'node' }),
  bundle('browser-worker', 'src/engine/browser-worker.ts'),
  bundle('cli', 'src/cli/main.ts', {
    platform: 'node',
    // Node would load these two from hundreds of files, at every start of the server.
    deps: {
      alwaysBundle: ['kysely', 'zod/mini'],
      onlyBundle: ['fflate', 'gifenc', 'kysely', 'zod'],
    },
    copy: [
      { from: 'node_modules/gifenc/LICENSE.md', rename: 'gifenc-license.txt' },
      { from: 'node_modules/kysely/LICENSE', rename: 'kysely-license.txt' },
      { from: 'node_modules/zod/LICENSE', rename: 'zod-license.txt' },
    ],
    outputOptions: {
      codeSplitting: {
        groups: [
          {
            name: 'cli-core',
            test: /src[\\/](rules|variants|notation|game|tables|engine|solver|review|match)[\\/]/,
          },
        ],
      },
    },
  }),
]);

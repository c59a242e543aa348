import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGET } from './scripts/oldest-browsers.js';
import { splitTexts } from './scripts/split-texts.js';

/** Where `npm run dev` finds `triagonal serve`, for online play. */
const SERVER = process.env.TRIAGONAL_SERVER ?? 'http://127.0.0.1:5125';

const offline = VitePWA({
  // src/web/kit/offline/offline.ts registers the worker, and lets the user choose when to update.
  injectRegister: false,
  registerType: 'prompt',
  includeManifestIcons: false,
  manifest: {
    name: 'Triagonal',
    short_name: 'Triagonal',
    description: 'Play, learn and study three-dimensional chess',
    display: 'standalone',
    background_color: '#f5f2eb',
    theme_color: '#f5f2eb',
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
  strategies: 'injectManifest',
  srcDir: 'service-worker',
  filename: 'sw.ts',
  injectManifest: {
    globPatterns: ['**/*'],
    // The worker stores a network once the engine has asked for it.
    globIgnores: ['manifest.webmanifest', 'assets/*.bin'],
    maximumFileSizeToCacheInBytes: 10_000_000,
    rollupFormat: 'iife',
  },
});

/** The texts that the first move needs, as one file for each language. */
const FIRST_TEXTS =
  /\/(src\/board|shell|i18n|errors|backup|game|saved-games|buttons|play|home)\/texts\/(?<language>\w\w)\.ts/;
const firstTexts = {
  debugName: 'texts',
  name(id: string): string | null {
    const language = FIRST_TEXTS.exec(id)?.groups?.language;
    const isDefinition = id.includes('/web/') && id.endsWith('en.ts');
    return language && !isDefinition ? `texts-${language}` : null;
  },
};

/** One file compresses better than the dozens that the first screens would share with later ones. */
const firstCode = { name: 'app', tags: ['$initial' as const] };

/** The service worker is bundled apart from the app, so the list of licences misses its code. */
const workboxLicense: Plugin = {
  name: 'workbox-license',
  generateBundle() {
    const source = readFileSync(new URL('node_modules/workbox-core/LICENSE', import.meta.url));
    this.emitFile({ type: 'asset', fileName: 'workbox-license.txt', source });
  },
};

/** All classes of a file end alike, which compresses better than Vite's names with line numbers. */
function scopedName(name: string, file: string): string {
  const path = file.slice(file.lastIndexOf('/src/'));
  return `${name}_${createHash('sha1').update(path).digest('base64url').slice(0, 4)}`;
}

export default defineConfig({
  root: 'src/web',
  // Relative, so that the built app works from any folder of a static host.
  base: './',
  plugins: [splitTexts, react(), workboxLicense, offline],
  css: { modules: { generateScopedName: scopedName } },
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    target: BUILD_TARGET,
    emptyOutDir: true,
    license: { fileName: 'licenses.md' },
    // Inlined assets would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    // The first script would otherwise list every file of every later screen.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    reportCompressedSize: false,
    // three.js, which loads only with the cube.
    chunkSizeWarningLimit: 800,
    rolldownOptions: { output: { codeSplitting: { groups: [firstTexts, firstCode] } } },
  },
  server: {
    // The engine's threads share memory, which browsers allow only on an isolated page.
    headers: {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    },
    proxy: { '/api': { target: SERVER, ws: true }, '^/(healthz|game/|tournament/)': SERVER },
  },
});

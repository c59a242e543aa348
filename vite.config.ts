import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** Where `npm run dev` finds `triagonal serve`, for online play. */
const SERVER = process.env.TRIAGONAL_SERVER ?? 'http://127.0.0.1:5125';

export default defineConfig({
  root: 'src/web',
  // Relative, so that the built app works from any folder of a static host.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // Inlined assets would need `data:` in the content security policy.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    // three.js, which loads only with the cube.
    chunkSizeWarningLimit: 800,
  },
  server: {
    // The engine's threads share memory, which browsers allow only on an isolated page.
    headers: {
      'Cross-Origin-Opener-Policy': 'same-origin',
      'Cross-Origin-Embedder-Policy': 'require-corp',
    },
    proxy: { '/api': { target: SERVER, ws: true }, '/healthz': SERVER },
  },
});

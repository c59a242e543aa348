import { defineConfig, type Plugin } from 'vite';
import { BUILD_TARGET } from './scripts/oldest-browsers.js';

/** A page's stylesheets do not reach into a shadow root, so the styles travel in the script. */
const inlineStyles: Plugin = {
  name: 'inline-styles',
  enforce: 'post',
  generateBundle(_, bundle) {
    const files = Object.values(bundle);
    const sheet = files.find(({ fileName }) => fileName.endsWith('.css'));
    if (sheet?.type !== 'asset') return this.error('The viewer has no stylesheet');
    delete bundle[sheet.fileName];
    const css = JSON.stringify(String(sheet.source));
    for (const file of files)
      if (file.type === 'chunk')
        file.code = file.code.replace(/["'`]__VIEWER_CSS__["'`]/, () => css);
  },
};

/** `<triagonal-viewer>`, built beside the app and after it, which keeps it out of the offline copy. */
export default defineConfig({
  base: './',
  publicDir: false,
  plugins: [inlineStyles],
  // React alone would take more than half of the viewer's 100 kB.
  resolve: {
    alias: {
      'react-dom/client': 'preact/compat/client',
      'react/jsx-runtime': 'preact/compat/jsx-runtime',
      react: 'preact/compat',
    },
  },
  build: {
    outDir: 'dist/web',
    emptyOutDir: false,
    cssCodeSplit: false,
    target: BUILD_TARGET,
    modulePreload: false,
    license: { fileName: 'embed/licenses.md' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      input: 'src/embed/main.ts',
      // Later chunks must not import embed.js, which a page may have named with a query.
      preserveEntrySignatures: 'strict',
      output: {
        entryFileNames: 'embed.js',
        chunkFileNames: 'embed/[name]-[hash].js',
        codeSplitting: { groups: [{ name: 'viewer', tags: ['$initial'] }] },
      },
      onLog(level, log, handle) {
        if (log.code !== 'MODULE_LEVEL_DIRECTIVE') handle(level, log);
      },
    },
  },
});

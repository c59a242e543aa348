import { isAbsolute, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Rolldown } from 'tsdown';

/** Each module still finds the files that lie beside its source. */
const keepOwnUrl = {
  name: 'keep-own-url',
  transform: {
    filter: { code: 'import.meta.url' },
    handler: (code, id) => ({
      code: code.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(id))),
      map: null,
    }),
  },
};

/**
 * A Vitest plugin that runs each of these test files as one module with all that it imports. Vitest
 * reads every imported name through a getter, which makes a search many times slower than it ships.
 */
export function bundleTests(files) {
  const paths = new Set(files.map((file) => resolve(file)));
  return {
    name: 'bundle-tests',
    enforce: 'pre',
    async load(id) {
      if (!paths.has(resolve(id))) return null;
      const { output } = await Rolldown.build({
        input: id,
        platform: 'node',
        external: (source) => !source.startsWith('.') && !isAbsolute(source),
        plugins: [keepOwnUrl],
        write: false,
        output: {
          sourcemap: 'hidden',
          codeSplitting: false,
          sourcemapPathTransform: (path) => resolve('dist', path),
        },
      });
      const [{ code, map, moduleIds }] = output;
      for (const path of moduleIds.filter(isAbsolute)) this.addWatchFile(path);
      return { code, map };
    },
  };
}

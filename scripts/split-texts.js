const IMPORT = /^import \{ defineTexts \}.*$/m;
const DEFINITION = /^(export const \{[^}]*\} =\s+defineTexts<typeof en>\(\s*'[^']+'),?\s*\);$/m;
const LANGUAGES = "{ en: () => import('./en.ts?words'), de: () => import('./de.ts') }";

/**
 * A Vite plugin that parts each `texts/en.ts` in two, so that only the language in use is fetched:
 * the file keeps its call of `defineTexts`, and its words become `en.ts?words`.
 */
export const splitTexts = {
  name: 'split-texts',
  enforce: 'pre',
  transform: {
    filter: { id: /\/texts\/en\.ts(\?words)?$/, code: 'defineTexts' },
    handler(source, id) {
      const call = DEFINITION.exec(source)?.[1];
      if (!call)
        this.error("End the file with: export const { … } = defineTexts<typeof en>('NAME');");
      const code = id.endsWith('?words')
        ? source.replace(IMPORT, '').replace(DEFINITION, '')
        : `${IMPORT.exec(source)}\n${call}, ${LANGUAGES});`;
      return { code, map: null };
    },
  },
};

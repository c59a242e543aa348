import { use } from 'react';
import type { TextKey, TextTree, TextValues } from '../../../board/texts/phrasebook.ts';
import { addNamespace, type Language, loadNamespace, PHRASEBOOKS } from './catalogue.ts';
import { currentLanguage, useLanguage } from './language.ts';
import type common from './texts/en.ts';

export type { TextKey, TextValues };

/** The shape that another language must have. */
export type Translation<T> = {
  readonly [Key in keyof T]: T[Key] extends string ? string : Translation<T[Key]>;
};

/** Says one of a folder's own texts, or of those that all screens share. */
export type Translate<T> = (
  key: TextKey<T> | TextKey<{ common: typeof common }>,
  values?: TextValues,
) => string;

export interface Texts<T> {
  /** For components, which it renders again when the language changes. */
  readonly useText: () => Translate<T>;
  /** For everything else: the text in the language of the moment. */
  readonly text: Translate<T>;
  readonly hasText: (key: string) => key is TextKey<T>;
}

function translator(
  language: Language,
  namespace: string,
): (key: string, values?: TextValues) => string {
  return (key, values) => {
    const [book, name] = key.startsWith('common.')
      ? ['common', key.slice('common.'.length)]
      : [namespace, key];
    return PHRASEBOOKS[language].get(book)?.say(name, values) ?? key;
  };
}

/**
 * A folder's texts, which load with it in the language in use. Call it at the end of `texts/en.ts`,
 * where `scripts/split-texts.js` fills in the sources.
 */
export function defineTexts<T extends TextTree>(
  namespace: string,
  sources?: {
    readonly en: () => Promise<{ default: T }>;
    readonly de: () => Promise<{ default: NoInfer<Translation<T>> }>;
  },
): Texts<T> {
  if (!sources) throw new Error(`The texts "${namespace}" are not defined in a texts/en.ts`);
  addNamespace(namespace, sources);
  // A failure is reported to whoever waits for the texts.
  loadNamespace(currentLanguage(), namespace).catch(() => {});
  const translators: Record<Language, Translate<T>> = {
    en: translator('en', namespace),
    de: translator('de', namespace),
  };
  return {
    useText() {
      const language = useLanguage();
      use(loadNamespace(language, namespace));
      return translators[language];
    },
    text: (key, values) => translators[currentLanguage()](key, values),
    hasText: (key): key is TextKey<T> =>
      PHRASEBOOKS[currentLanguage()].get(namespace)?.texts.has(key) ?? false,
  };
}

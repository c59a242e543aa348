import { use } from 'react';
import { addNamespace, i18n, type Language, loadNamespace, type TextTree } from './catalogue.ts';
import { currentLanguage, useLanguage } from './language.ts';

/** The shape that another language must have. */
export type Translation<T> = {
  readonly [Key in keyof T]: T[Key] extends string ? string : Translation<T[Key]>;
};

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

export type TextKey<T> = {
  [Key in keyof T & (string | number)]: T[Key] extends string
    ? WithoutPlural<`${Key}`>
    : `${Key}.${TextKey<T[Key]>}`;
}[keyof T & (string | number)];

export type TextValues = Readonly<Record<string, string | number | undefined>>;
export type Translate<T> = (key: TextKey<T>, values?: TextValues) => string;

export interface Texts<T> {
  /** For components, which it renders again when the language changes. */
  readonly useText: () => Translate<T>;
  /** For everything else: the text in the language of the moment. */
  readonly text: Translate<T>;
  readonly hasText: (key: string) => key is TextKey<T>;
}

function translator(lng: Language, ns: string): (key: string, values?: TextValues) => string {
  // A board names hundreds of cells at a time, mostly with the same few words.
  const plain = new Map<string, string>();
  return (key, values) => {
    if (values)
      return i18n.t(key, { lng, ns, replace: values, count: values.count as number | undefined });
    const text = plain.get(key) ?? i18n.t(key, { lng, ns });
    if (text !== key) plain.set(key, text);
    return text;
  };
}

/** A folder's texts, which load with it in the language in use. Call it in `texts/index.ts`. */
export function defineTexts<T extends TextTree>(
  namespace: string,
  sources: {
    readonly en: () => Promise<{ default: T }>;
    readonly de: () => Promise<{ default: NoInfer<Translation<T>> }>;
  },
): Texts<T> {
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
      i18n.exists(key, { lng: currentLanguage(), ns: namespace }),
  };
}

import { createInstance } from 'i18next';
import { currentLanguage, LANGUAGES, type Language, useLanguage } from './language.ts';

export interface TextTree {
  readonly [key: string]: string | TextTree;
}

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
}

export const i18n = createInstance();
void i18n.init({
  lng: 'en',
  fallbackLng: 'en',
  resources: {},
  initAsync: false,
  // React escapes what it shows, so escaping here would show up as entities.
  interpolation: { escapeValue: false },
});

/** A feature's texts, which load with it. Call it in a file whose name ends in `texts.ts`. */
export function defineTexts<T extends TextTree>(
  namespace: string,
  en: T,
  de: NoInfer<Translation<T>>,
): Texts<T> {
  const trees = { en, de };
  const translators = {} as Record<Language, Translate<T>>;
  for (const lng of LANGUAGES) {
    i18n.addResourceBundle(lng, namespace, trees[lng]);
    translators[lng] = (key, values) =>
      i18n.t(key as string, {
        lng,
        ns: namespace,
        replace: values,
        count: values?.count as number | undefined,
      });
  }
  return {
    useText: () => translators[useLanguage()],
    text: (key, values) => translators[currentLanguage()](key, values),
  };
}

import { createInstance } from 'i18next';
import { currentLanguage, type Language, useLanguage } from './language.ts';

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

function translator(
  lng: Language,
  ns: string,
  texts: TextTree,
): (key: string, values?: TextValues) => string {
  i18n.addResourceBundle(lng, ns, texts);
  // A board names hundreds of cells at a time, mostly with the same few words.
  const plain = new Map<string, string>();
  return (key, values) => {
    if (values)
      return i18n.t(key, { lng, ns, replace: values, count: values.count as number | undefined });
    const text = plain.get(key) ?? i18n.t(key, { lng, ns });
    plain.set(key, text);
    return text;
  };
}

/** A feature's texts, which load with it. Call it in a file whose name ends in `texts.ts`. */
export function defineTexts<T extends TextTree>(
  namespace: string,
  en: T,
  de: NoInfer<Translation<T>>,
): Texts<T> {
  const translators: Record<Language, Translate<T>> = {
    en: translator('en', namespace, en),
    de: translator('de', namespace, de as TextTree),
  };
  return {
    useText: () => translators[useLanguage()],
    text: (key, values) => translators[currentLanguage()](key, values),
  };
}

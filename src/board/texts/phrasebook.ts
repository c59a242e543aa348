export interface TextTree {
  readonly [key: string]: string | TextTree;
}

type WithoutPlural<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

export type TextKey<T> = {
  [Key in keyof T & (string | number)]: T[Key] extends string
    ? WithoutPlural<`${Key}`>
    : `${Key}.${TextKey<T[Key]>}`;
}[keyof T & (string | number)];

export type TextValues = Readonly<Record<string, string | number | undefined>>;

function entriesOf(tree: TextTree, prefix = ''): [key: string, text: string][] {
  return Object.entries(tree).flatMap(([key, text]) =>
    typeof text === 'string' ? [[prefix + key, text]] : entriesOf(text, `${prefix}${key}.`),
  );
}

/**
 * One folder's texts in one language, by dotted key. A text shows a value as `{{name}}`, or grouped
 * by thousands as `{{name, number}}`. The value `count` chooses between `KEY_one` and `KEY_other`.
 */
export class Phrasebook {
  readonly texts: ReadonlyMap<string, string>;
  readonly #language: string;

  constructor(language: string, tree: TextTree) {
    this.#language = language;
    this.texts = new Map(entriesOf(tree));
  }

  say(key: string, values?: TextValues): string {
    // English and German have the same two forms.
    const form = values?.count === 1 ? 'one' : 'other';
    const text = this.texts.get(`${key}_${form}`) ?? this.texts.get(key) ?? key;
    return text.replace(/{{(\w+)(, number)?}}/g, (_, name, isNumber) => {
      const value = values?.[name] ?? '';
      return isNumber ? value.toLocaleString(this.#language) : String(value);
    });
  }
}

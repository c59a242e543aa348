import { Phrasebook, type TextTree } from '../../../board/texts/phrasebook.ts';

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

type Sources = Readonly<Record<Language, () => Promise<{ default: TextTree }>>>;

/** The texts that have arrived, by language and namespace. */
export const PHRASEBOOKS: Record<Language, Map<string, Phrasebook>> = {
  en: new Map(),
  de: new Map(),
};

const sourcesByNamespace = new Map<string, Sources>();
const requests = new Map<string, Promise<void>>();

export function addNamespace(namespace: string, sources: Sources): void {
  sourcesByNamespace.set(namespace, sources);
}

/** Gives the same promise each time, as React needs in order to wait for it. */
export function loadNamespace(language: Language, namespace: string): Promise<void> {
  const key = `${language}/${namespace}`;
  const earlier = requests.get(key);
  if (earlier) return earlier;
  const load = (sourcesByNamespace.get(namespace) as Sources)[language];
  const request: Promise<void> = load().then((texts) => {
    PHRASEBOOKS[language].set(namespace, new Phrasebook(language, texts.default));
    // Marked so, React's `use` reads it without suspending.
    Object.assign(request, { status: 'fulfilled' });
  });
  requests.set(key, request);
  return request;
}

/** Fetches the texts of all the code that has loaded, or that loads meanwhile. */
export async function loadLanguage(language: Language): Promise<void> {
  const namespaces = [...sourcesByNamespace.keys()];
  await Promise.all(namespaces.map((namespace) => loadNamespace(language, namespace)));
  if (sourcesByNamespace.size > namespaces.length) await loadLanguage(language);
}

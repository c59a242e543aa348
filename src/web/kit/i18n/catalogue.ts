import { createInstance } from 'i18next';

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface TextTree {
  readonly [key: string]: string | TextTree;
}

type Sources = Readonly<Record<Language, () => Promise<{ default: unknown }>>>;

export const i18n = createInstance();
void i18n.init({
  lng: 'en',
  fallbackLng: false,
  resources: {},
  initAsync: false,
  // React escapes what it shows, so escaping here would show up as entities.
  interpolation: { escapeValue: false },
});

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
    i18n.addResourceBundle(language, namespace, texts.default);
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

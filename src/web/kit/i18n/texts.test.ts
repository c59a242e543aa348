import { afterEach, expect, test } from 'vitest';
import { Game } from '../../../game/game.ts';
import { parseLinkQuery } from '../../../game/link.ts';
import { describeError } from '../errors/describe-error.ts';
import { changeSettings } from '../preferences/settings-store.ts';
import { appSource } from '../testing/app-source.ts';
import { LANGUAGES, type Language, loadLanguage, PHRASEBOOKS } from './catalogue.ts';
import { loadTexts } from './language.ts';

import.meta.glob(['../../**/texts/en.ts', '../../**/texts.ts'], { eager: true });
await Promise.all(LANGUAGES.map(loadLanguage));

/** Each key with the names of the values that its text shows. */
function outline(language: Language, namespace: string): string[] {
  return [...PHRASEBOOKS[language].get(namespace).texts].map(([key, text]) => {
    const names = new Set([...text.matchAll(/{{(\w+)/g)].map(([, name]) => name));
    // "One move" and "1 Zug" are both right.
    if (key.endsWith('_one')) names.delete('count');
    return `${key}: ${[...names].sort()}`;
  });
}

const namespaces = [...PHRASEBOOKS.en.keys()];

afterEach(() => {
  changeSettings({ language: 'en' });
  return loadTexts();
});

test.each(namespaces)('"%s" has the same keys and values in English and German', (namespace) => {
  const [en, de] = LANGUAGES.map((language) => outline(language, namespace));
  expect(de.sort()).toEqual(en.sort());
});

test('no texts escape that check, and no two share a namespace', () => {
  expect(appSource().match(/= *\n? *defineTexts[<(]/g)).toHaveLength(namespaces.length);
});

function worded(action: () => unknown): string {
  try {
    action();
  } catch (error) {
    return describeError(error);
  }
  throw new Error('Nothing was thrown');
}

test.each([
  [
    () => new Game('hdc').play('Ra1-IVa3-IV'),
    'The way is blocked on A2–IV.',
    'Der Weg ist auf A2–IV versperrt.',
  ],
  [
    () => new Game().play('Ab1Ab3'),
    'A knight does not move from Ab1 to Ab3.',
    'Diese Figur (Springer) zieht nicht von Ab1 nach Ab3.',
  ],
  [
    () => new Game().play('<b>{{to}}'),
    '“<b>{{to}}” cannot be read as a move.',
    '„<b>{{to}}“ lässt sich nicht als Zug lesen.',
  ],
  [
    () => parseLinkQuery('v=9'),
    'This link needs a newer version of Triagonal.',
    'Dieser Link braucht eine neuere Version von Triagonal.',
  ],
])('a coded error is worded from its details (%#)', async (action, english, german) => {
  expect(worded(action)).toBe(english);
  changeSettings({ language: 'de' });
  await loadTexts();
  expect(worded(action)).toBe(german);
});

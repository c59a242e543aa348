import { afterEach, expect, test } from 'vitest';
import { Game } from '../../../game/game.ts';
import { parseLinkQuery } from '../../../game/link.ts';
import { describeError } from '../errors/describe-error.ts';
import { changeSettings } from '../preferences/settings-store.ts';
import { appSource } from '../testing/app-source.ts';
import { i18n, LANGUAGES, loadLanguage, type TextTree } from './catalogue.ts';
import { loadTexts } from './language.ts';

import.meta.glob('../../../**/texts/index.ts', { eager: true });
await Promise.all(LANGUAGES.map(loadLanguage));

/** Each key with the names of the values that its text shows. */
function outline(tree: TextTree, prefix = ''): string[] {
  return Object.entries(tree).flatMap(([key, text]) => {
    if (typeof text !== 'string') return outline(text, `${prefix}${key}.`);
    const names = new Set([...text.matchAll(/{{(\w+)/g)].map(([, name]) => name));
    // "One move" and "1 Zug" are both right.
    if (key.endsWith('_one')) names.delete('count');
    return `${prefix}${key}: ${[...names].sort()}`;
  });
}

const namespaces = Object.keys(i18n.getDataByLanguage('en') ?? {});

afterEach(() => {
  changeSettings({ language: 'en' });
  return loadTexts();
});

test.each(namespaces)('"%s" has the same keys and values in English and German', (namespace) => {
  const [en, de] = ['en', 'de'].map((lng) => outline(i18n.getResourceBundle(lng, namespace)));
  expect(de.sort()).toEqual(en.sort());
});

test('no texts escape that check, and no two share a namespace', () => {
  expect(appSource().match(/\bdefineTexts\(/g)).toHaveLength(namespaces.length);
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

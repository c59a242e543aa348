import { expect, onTestFinished, test, vi } from 'vitest';
import { formatDate } from './dates.ts';

test.each([
  [['en-GB'], '26 Dec 2026'],
  [['fr-FR', 'en-US'], 'Dec 26, 2026'],
])('a browser that asks for %j gets %s', (languages, written) => {
  vi.stubGlobal('navigator', { languages });
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(formatDate(new Date(2026, 11, 26).getTime())).toBe(written);
});

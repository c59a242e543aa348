import { expect, test } from 'vitest';
import { onlyRealFiles } from './real-files.ts';

test.for([
  ['assets/hdc-1.bin', 200, 'application/octet-stream', true],
  ['assets/hdc-1.bin', 200, 'text/html; charset=utf-8', false],
  ['assets/hdc-1.bin', 404, 'text/plain', false],
  ['assets/app-1.js', 200, 'text/html', false],
  ['index.html?__WB_REVISION__=1', 200, 'text/html', true],
])('%s, answered with %i as %s, is kept and used: %s', async ([path, status, type, isReal]) => {
  const request = new Request(`https://club.example/${path}`);
  const response = new Response('', { status, headers: { 'content-type': type } });
  const expected = isReal ? response : null;
  expect(await onlyRealFiles.cacheWillUpdate({ request, response })).toBe(expected);
  expect(await onlyRealFiles.cachedResponseWillBeUsed({ request, cachedResponse: response })).toBe(
    expected,
  );
});

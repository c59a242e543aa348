// How long the opening explorer takes over a large file, and how long the page stands still meanwhile.
import { parseArgs } from 'node:util';
import { randomPgn } from './support/random-games.ts';
import { withApp } from './web/app.ts';

const { values: flags } = parseArgs({ options: { short: { type: 'boolean' } } });
const GAMES = flags.short ? 500 : 10_000;

// Making a game takes far longer than reading it, so each stands in the file many times.
const distinct = Array.from({ length: GAMES / 20 }, (_, seed) => randomPgn('raumschach', seed));
const games = Array.from({ length: GAMES }, (_, index) => distinct[index % distinct.length]);
const buffer = Buffer.from(games.join('\n'));

await withApp((inPage) =>
  inPage(async (page) => {
    await page.goto('/#/analysis');
    await page.getByRole('switch', { name: 'Engine' }).uncheck();
    await page.getByRole('button', { name: 'Opening explorer' }).click();
    const explorer = page.getByRole('region', { name: 'Opening explorer' });
    await explorer.getByRole('radio', { name: 'File' }).check();
    await explorer.locator('[type=file]').setInputFiles({ name: 'a.pgn', mimeType: '', buffer });
    const { seconds, longestMs } = await page.evaluate(async () => {
      const start = performance.now();
      let [last, longestMs] = [start, 0];
      while (document.querySelector('progress')) {
        await new Promise(requestAnimationFrame);
        longestMs = Math.max(longestMs, performance.now() - last);
        last = performance.now();
      }
      return { seconds: (last - start) / 1000, longestMs };
    });
    console.log(await explorer.getByRole('status').textContent());
    console.log(
      `${(buffer.length / 1e6).toFixed(1)} MB in ${seconds.toFixed(1)} s; the longest frame took ${longestMs.toFixed(0)} ms`,
    );
  }),
);

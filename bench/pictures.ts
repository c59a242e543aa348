// A game of 40 moves as a GIF: from the command line, as a whole process, and from the app.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { readGames } from '../src/game/pgn/read.ts';
import { writeLinkQuery } from '../src/game/whole-link.ts';
import { randomPgn } from './support/random-games.ts';
import { withApp } from './web/app.ts';

const PLIES = 80;
const CASES = (['raumschach', 'hdc'] as const).flatMap((variant) =>
  (['flat', 'stack'] as const).map((view) => ({
    variant,
    view,
    pgn: randomPgn(variant, 1, PLIES),
  })),
);

function report(what: string, start: number, bytes: number): void {
  const seconds = (performance.now() - start) / 1000;
  console.log(`${what}: ${seconds.toFixed(1)} s, ${(bytes / 1e6).toFixed(2)} MB`);
}

for (const { variant, view, pgn } of CASES) {
  const words = ['dist/cli.js', 'diagram', '-', '--format', 'gif', '--view', view];
  const start = performance.now();
  const gif = execFileSync(process.execPath, words, { input: pgn, stdio: 'pipe', maxBuffer: 1e8 });
  report(`Command line, ${variant}, ${view}`, start, gif.length);
}

await withApp(async (inPage) => {
  for (const { variant, view, pgn } of CASES)
    await inPage(async (page) => {
      const [{ game }] = readGames(pgn);
      await page.goto(`/#/analysis?${game && writeLinkQuery(game)}`);
      await page.getByRole('switch', { name: 'Engine' }).uncheck();
      await page.getByRole('button', { name: 'Share' }).click();
      await page.getByRole('radio', { name: view === 'flat' ? 'Side by side' : 'Stacked' }).check();
      const [start, saving] = [performance.now(), page.waitForEvent('download')];
      await page.getByRole('button', { name: 'Save as GIF' }).click();
      const path = await (await saving).path();
      report(`App, ${variant}, ${view}`, start, statSync(path).size);
    });
});

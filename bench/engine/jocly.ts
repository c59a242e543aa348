import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Searcher } from '../../src/engine/searcher.ts';
import { Game } from '../../src/game/game.ts';
import { SIDES, type Side } from '../../src/rules/piece.ts';

interface JoclyMatch {
  getConfig(): Promise<{ model: { levels: object[] } }>;
  getPossibleMoves(): Promise<object[]>;
  getMoveString(move: object): Promise<string>;
  machineSearch(options: { level: object }): Promise<{ move: object }>;
  applyMove(move: object): Promise<unknown>;
}

interface Jocly {
  createMatch(game: string): Promise<JoclyMatch>;
}

const VARIANT = 'raumschach-classic';
const TIME_SHARE = 0.1;
/** For a first move, before Jocly's pace is known; it is paid back from the later ones. */
const FIRST_MOVE_MS = 100;

/** Jocly is AGPL and large, so it is fetched for this run only and is never a dependency. */
function installJocly(): string {
  const folder = mkdtempSync(join(tmpdir(), 'jocly-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  writeFileSync(join(folder, 'package.json'), '{}');
  execSync('npm install jocly@0.9.13 --ignore-scripts --loglevel=error', {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
  return folder;
}

async function tellJocly(match: JoclyMatch, game: Game, uci: string): Promise<void> {
  for (const move of await match.getPossibleMoves()) {
    const text = await match.getMoveString(move);
    if (text.includes(uci.slice(0, 3)) && game.parseMove(text).uci === uci)
      return void (await match.applyMove(move));
  }
  throw new Error(`Jocly does not know the move ${uci} in ${game.fen()}`);
}

async function playJocly(jocly: Jocly, ourSide: Side): Promise<string> {
  const match = await jocly.createMatch('raumschach');
  const { levels } = (await match.getConfig()).model;
  const game = new Game(VARIANT);
  const searcher = new Searcher();
  let ourMs = 0;
  let joclyMs = 0;
  while (!game.outcome()) {
    const startedAt = performance.now();
    if (game.turn() === ourSide) {
      const moveTimeMs = joclyMs === 0 ? FIRST_MOVE_MS : Math.max(1, joclyMs * TIME_SHARE - ourMs);
      const moves = game.history().map(({ uci }) => uci);
      const { bestMove = '' } = searcher.search({ variant: VARIANT, moves, moveTimeMs, level: 8 });
      ourMs += performance.now() - startedAt;
      await tellJocly(match, game, bestMove);
      game.play(bestMove);
    } else {
      const { move } = await match.machineSearch({ level: levels[levels.length - 1] });
      joclyMs += performance.now() - startedAt;
      game.play(await match.getMoveString(move));
      await match.applyMove(move);
    }
  }
  const { winner, reason } = game.outcome() ?? {};
  const verdict = winner === undefined ? 'drew' : winner === ourSide ? 'won' : 'lost';
  const times = `${(ourMs / 1000).toFixed(1)} s against ${(joclyMs / 1000).toFixed(1)} s`;
  return `${verdict} as ${ourSide} by ${reason} after ${game.current.ply} plies, ${times}`;
}

/** Plays Jocly's strongest level to the end, with a tenth of the time that it takes. */
export async function benchJocly(
  games: number,
  installedIn: string = installJocly(),
): Promise<void> {
  const jocly: Jocly = createRequire(join(resolve(installedIn), 'package.json'))('jocly');
  for (let index = 0; index < games; index++) console.log(await playJocly(jocly, SIDES[index % 2]));
}

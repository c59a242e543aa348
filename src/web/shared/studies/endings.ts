import type { Game } from '../../../game/game.ts';
import { lastNode } from '../../../game/pgn/ending.ts';
import { type GameNode, pathTo } from '../../../game/tree.ts';
import type { GameResult } from '../../../notation/result.ts';
import { ACCURACY_TAGS } from '../../../review/annotate.ts';
import type { ShelvedEnding } from './study-store.ts';

/** The tags that are true of one main line only. */
const LINE_TAGS = ['Result', 'Termination', ...Object.values(ACCURACY_TAGS)];
const SHELF_SIZE = 5;

function movesTo(node: GameNode): string {
  return pathTo(node)
    .map(({ move }) => move.uci)
    .join(' ');
}

/**
 * For a game whose main line no longer ends at `former`: puts that line's result and tags on the
 * shelf, and gives the new line those that it had, if it was the main line before.
 */
export function changeEnding(
  game: Game,
  former: GameNode,
  shelf: readonly ShelvedEnding[],
): ShelvedEnding[] {
  const { ending, recordedResult } = former;
  const tags = [...game.tags].filter(([name]) => LINE_TAGS.includes(name));
  const left = { moves: movesTo(former), tags, ending, recordedResult };
  const isWorthKeeping = tags.length > 0 || ending || (recordedResult ?? '*') !== '*';
  for (const name of LINE_TAGS) game.tags.delete(name);

  const last = lastNode(game);
  const moves = movesTo(last);
  const all = isWorthKeeping ? [left, ...shelf] : shelf;
  const found = all.find((shelved) => shelved.moves === moves);
  if (found) {
    for (const [name, value] of found.tags) game.tags.set(name, value);
    last.ending = found.ending && { winner: found.ending.winner, reason: found.ending.reason };
    last.recordedResult = found.recordedResult;
  }
  return all.filter((shelved) => shelved !== found).slice(0, SHELF_SIZE);
}

/** The reason for an earlier result goes with it. */
export function setResult(game: Game, result: GameResult): void {
  const last = lastNode(game);
  last.ending = undefined;
  last.recordedResult = result === '*' ? undefined : result;
  game.tags.delete('Result');
  game.tags.delete('Termination');
}

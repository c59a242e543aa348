import { roleValues, weightsOf } from '../../src/engine/eval/weights.ts';
import { allocateHash } from '../../src/engine/search/hash-table.ts';
import { Searcher } from '../../src/engine/searcher.ts';
import { writeCell } from '../../src/notation/cells.ts';
import { parsePosition, writePosition } from '../../src/notation/position.ts';
import { fromOf, toOf } from '../../src/rules/move.ts';
import { decodeRole, roleOf } from '../../src/rules/piece.ts';
import { randomFractions } from '../../src/rules/random.ts';
import { VARIANTS } from '../../src/variants/built-in.ts';
import { candidatesNear } from './candidates.ts';
import type { Collection } from './collection.ts';
import { confirm } from './confirm.ts';
import { type Draft, puzzleId } from './draft.ts';
import { playGame } from './games.ts';
import type { Purpose } from './goal.ts';
import { likenessOf } from './likeness.ts';
import { hasRoom, type Kind, type Sort, sortOf, THEMES_OF_KIND } from './quotas.ts';
import { lateStart } from './starts.ts';

/** Positions of one game look alike. */
const MOST_OF_A_KIND_PER_GAME = 5;
/** After so many games, those from the true start mostly repeat what has been found. */
const GAMES_WITH_OPENINGS = 200;
const MOST_TRIES = 2;

/** A recapture, or a trade with the piece that has just moved, is played without thought. */
function isReflex({ key, moves }: Purpose, lastCell: string, wasCapture: boolean): boolean {
  const isTrade = key.captured === key.piece && moves.length === 1;
  return key.to === lastCell && (wasCapture || isTrade);
}

const player = new Searcher({ hash: allocateHash(1, false) });

/**
 * Adds the puzzles of one game for which the collection has room, and returns them. Nothing here
 * reads a clock, so the same arguments and engine always give the same finds. With `onlyScarce`
 * the quotas do not count, and a puzzle must show a theme that has too few.
 */
export function mineGame(
  collection: Collection,
  seed: number,
  game: number,
  onlyScarce: boolean,
): Draft[] {
  const { variant, sorts: held } = collection;
  const rules = VARIANTS[variant];
  const random = randomFractions(seed + 7919 * game);
  const hasUseFor = (sort: Sort): boolean =>
    onlyScarce
      ? THEMES_OF_KIND[sort.kind].some((theme) => collection.isScarce(theme))
      : hasRoom(variant, held, sort);
  const wants = (kind: Kind): boolean => hasUseFor({ kind, role: undefined });
  const isRace = !wants('combination') || (game % 4 === 1 && wants('breakthrough'));
  const start =
    !isRace && game % 4 === 0 && game < GAMES_WITH_OPENINGS
      ? parsePosition(rules)
      : lateStart(rules, isRace ? 'race' : 'fight', random);
  const values = roleValues(weightsOf(rules));
  const finds: Draft[] = [];
  const heldBefore = held.length;
  const tries = new Map<string, number>();
  const hasPlaceFor = (sort: Sort): boolean =>
    held.slice(heldBefore).filter(({ kind }) => kind === sort.kind).length <
      MOST_OF_A_KIND_PER_GAME && hasUseFor(sort);
  player.newGame();

  for (const position of playGame(player, start, random)) {
    for (const { kind, key, lastMove: last, wasCapture } of candidatesNear(
      position,
      values,
      random,
    )) {
      // One idea stays on the board for many moves, and is not tried again and again.
      const idea = `${kind} ${key ?? toOf(last)}`;
      const tried = tries.get(idea) ?? 0;
      const role = key ? decodeRole(roleOf(position.board[fromOf(key)])) : undefined;
      if (tried >= MOST_TRIES || !hasPlaceFor({ kind, role })) continue;
      tries.set(idea, tried + 1);

      const fen = writePosition(position);
      const lastMove = { from: writeCell(rules, fromOf(last)), to: writeCell(rules, toOf(last)) };
      const isWanted = (purpose: Purpose): boolean =>
        !isReflex(purpose, lastMove.to, wasCapture) &&
        !finds.some(({ line }) => line[0] === purpose.key.uci) &&
        hasPlaceFor(sortOf(purpose)) &&
        (!onlyScarce ||
          collection.fillsGap({ ...purpose, fen, line: purpose.moves.map(({ uci }) => uci) })) &&
        !collection.hasLike(
          likenessOf(variant, { fen, line: purpose.moves.map(({ uci }) => uci) }),
        );
      const solution = confirm(variant, fen, isWanted);
      if (!solution) continue;
      const draft = { id: puzzleId(variant, fen), fen, lastMove, ...solution };
      tries.set(idea, MOST_TRIES);
      if (collection.offer(draft)) finds.push(draft);
    }
  }
  return finds;
}

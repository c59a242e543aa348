import { roleValues, weightsOf } from '../../src/engine/eval/weights.ts';
import { exchangeReaches } from '../../src/engine/search/exchange.ts';
import type { Searcher } from '../../src/engine/searcher.ts';
import { type Chooser, selfPlay } from '../../src/match/self-play.ts';
import { writeUci } from '../../src/notation/write-move.ts';
import { fromOf, type MoveCode, NO_MOVE } from '../../src/rules/move.ts';
import { legalMoves } from '../../src/rules/movegen.ts';
import { KING, PAWN, roleOf } from '../../src/rules/piece.ts';
import type { Position } from '../../src/rules/position.ts';
import { seedFrom, shuffled } from './chance.ts';
import { WORTH_WINNING } from './goal.ts';
import { profitableMove, threatOf } from './sniff.ts';

/** This level keeps its pieces, and walks into forks as people do. */
const LEVEL = 3;
const TURNS_PER_EDGE_CELL = 12;
/** With a greater lead, in the evaluation's units, no single move decides anything. */
const ONE_SIDED = 350;
/** The share of calm turns on which a player looks only at a few moves of its officers. */
const RESTLESSNESS = 0.6;
const FEW_MOVES = 4;
/** The first moves are alike in every game, or still show the start as it was dealt. */
const UNSEEN_PLIES = 6;

/** A few random moves that bring officers out, unless there is something to take or to save. */
function sorties(position: Position, values: Int16Array, random: () => number): string[] {
  const isCalm =
    !position.inCheck() &&
    profitableMove(position, values, WORTH_WINNING) === NO_MOVE &&
    threatOf(position, values, WORTH_WINNING) === NO_MOVE;
  if (!isCalm || random() > RESTLESSNESS) return [];
  const isSortie = (move: MoveCode): boolean =>
    ![PAWN, KING].includes(roleOf(position.board[fromOf(move)])) &&
    exchangeReaches(position, move, 0, values);
  return shuffled(legalMoves(position).filter(isSortie), random)
    .slice(0, FEW_MOVES)
    .map((move) => writeUci(position.variant, move));
}

/**
 * Plays one engine game on `position`, pausing at each turn: leave it as you found it. Moves that
 * make the game one-sided are taken back, so that it stays close.
 */
export function* playGame(
  searcher: Searcher,
  position: Position,
  random: () => number,
): Generator<Position> {
  const { variant } = position;
  const values = roleValues(weightsOf(variant));
  const turns = TURNS_PER_EDGE_CELL * variant.size;
  let takenBack = 0;
  const chooseClose: Chooser = () => {
    const seed = seedFrom(random);
    const searchMoves = sorties(position, values, random);
    const choice = searcher.searchPosition(position, { level: LEVEL, seed, searchMoves });
    if (Math.abs(choice.value) <= ONE_SIDED) return choice;
    if (position.ply < 2 || ++takenBack > turns) return undefined;
    position.unmake();
    position.unmake();
    return chooseClose(position);
  };
  for (const _ of selfPlay(position, chooseClose, turns))
    if (position.ply >= UNSEEN_PLIES) yield position;
}

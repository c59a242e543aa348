import type { Game } from '../../game/game.ts';
import { displayMove } from '../../notation/cells.ts';
import { resultOf } from '../../notation/result.ts';
import type { Outcome, OutcomeReason } from '../../rules/outcome.ts';
import type { Side } from '../../rules/piece.ts';

export const SIDE_NAMES: Readonly<Record<Side, string>> = { white: 'White', black: 'Black' };

export const COMMAND_HELP = `  moves [CELL]  list the legal moves, or show those of one piece
  hint          ask the computer for a move
  undo          take back your last move
  draw          offer or accept a draw
  resign        give up
  accept        accept the computer's resignation
  save [FILE]   save as PGN; save! replaces a file
  board, flip   show the board again, or from the other side
  fen           print the position string
  quit          leave; like Ctrl-C, it keeps the game`;

const REASONS: Readonly<Record<Exclude<OutcomeReason, 'aborted'>, string>> = {
  checkmate: 'checkmate',
  stalemate: 'stalemate',
  repetition: 'threefold repetition',
  'fifty-moves': 'the 50-move rule',
  'dead-position': 'dead position: no mate is possible',
  agreement: 'agreement',
  resignation: 'resignation',
  timeout: 'timeout',
  abandoned: 'abandonment',
};

function describeOutcome(outcome: Outcome): string {
  const { winner, reason } = outcome;
  if (reason === 'aborted') return 'The game was aborted.';
  const verdict = winner ? `${SIDE_NAMES[winner]} wins` : 'Draw';
  return `${verdict} by ${REASONS[reason]} (${resultOf(outcome)}).`;
}

/** Such as `7... Ee4-Ee3  8. Aa3-Aa4`. */
export function lastMoves(game: Game): string {
  const moves = game.history().slice(-2);
  const nextPly = 2 * game.moveNumber() + (game.turn() === 'black' ? 1 : 0);
  const numbered = moves.map(({ san, side }, index) => {
    const number = Math.floor((nextPly - moves.length + index) / 2);
    if (side === 'white') return `${number}. ${displayMove(san)}`;
    return index === 0 ? `${number}... ${displayMove(san)}` : displayMove(san);
  });
  return numbered.join('  ');
}

export function stateOfPlay(game: Game): string {
  const outcome = game.outcome();
  if (outcome) return describeOutcome(outcome);
  return `${SIDE_NAMES[game.turn()]} to move${game.inCheck() ? ', in check' : ''}.`;
}

export function howToMove(game: Game): string {
  const example = game.legalMoves().find(({ piece }) => piece === 'knight') ?? game.legalMoves()[0];
  return example ? `Type a move, such as ${example.san}, or help.` : '';
}

export function pieceLegend(game: Game): string {
  const { roles, pieces } = game.rules;
  const letters = roles.map((role) => `${pieces[role].letter} ${pieces[role].name}`);
  return `${letters.join(', ')}. Capitals are White's.`;
}

import type { Game } from '../game/game.ts';
import { type GameNode, type MoveNode, pathTo } from '../game/tree.ts';
import { SIDES } from '../rules/piece.ts';
import { type Explanation, explainMove } from './cause.ts';
import { normalizeScores, withoutEval, writeEval } from './comments.ts';
import { JUDGEMENT_NAGS } from './judgement.ts';
import { adoptOldVerdicts } from './old-verdicts.ts';
import type { MoveReview, Review } from './review.ts';
import type { Step } from './steps.ts';
import { snapshotAt, splitVerdict, verdictOf, writeVerdictCommand } from './verdict.ts';
import { isCheckmate } from './white-view.ts';
import { describeVerdict, FILE_VOICE } from './wording.ts';

export const ACCURACY_TAGS = { white: 'WhiteAccuracy', black: 'BlackAccuracy' };
const BEST_LINE_PLIES = 6;
const UNEXPLAINED_PLIES = 4;

/** `!`, `?`, `!!`, `??`, `!?` and `?!`, of which a move has at most one. */
export function isMoveGlyph(nag: number): boolean {
  return nag >= 1 && nag <= 6;
}

/** The moves that show what is wrong with a move: none if it only misses something. */
export function shownRefutation({ cause, refutation }: Explanation): readonly Step[] {
  if (!cause) return refutation.slice(0, UNEXPLAINED_PLIES);
  return cause.missed ? [] : cause.blow.steps;
}

function shownBestLine({ cause, bestLine }: Explanation): readonly Step[] {
  return bestLine.slice(0, Math.max(BEST_LINE_PLIES, cause?.missed ? cause.blow.steps.length : 0));
}

function isUntouched({ children, comments, startingComments, nags }: GameNode): boolean {
  return children.length + comments.length + startingComments.length + nags.length === 0;
}

/** Takes out the last `added` moves of a line, as far as nobody has built on them. */
function removeLine(game: Game, from: GameNode, line: readonly string[], added: number): void {
  let end = from;
  for (const uci of line) {
    const next = end.children.find(({ move }) => move.uci === uci);
    if (!next) break;
    end = next;
  }
  const mainline = new Set(game.mainline());
  for (const node of pathTo(end).reverse().slice(0, added)) {
    if (mainline.has(node) || !isUntouched(node)) return;
    game.remove(node);
  }
}

function removeEarlierVerdict(game: Game, node: MoveNode): void {
  const earlier = verdictOf(node);
  if (!earlier) return;
  const { parent, move } = node;
  const repeat = parent.children.find((other) => other !== node && other.move.uci === move.uci);
  removeLine(game, repeat ?? node, earlier.refutation, earlier.added.refutation);
  removeLine(game, parent, earlier.bestLine, earlier.added.bestLine);
  node.nags = node.nags.filter((nag) => nag !== JUDGEMENT_NAGS[earlier.judgement]);
  node.comments = node.comments.map((comment) => splitVerdict(comment).rest).filter(Boolean);
}

/** Returns how many of its moves are new. A line after the game's last move repeats that move. */
function addLine(game: Game, from: GameNode, steps: readonly Step[]): number {
  let added = 0;
  game.goTo(from);
  const count = (siblingsOf: GameNode, step: () => void): void => {
    const known = siblingsOf.children.length;
    step();
    added += siblingsOf.children.length - known;
  };
  for (const { move } of steps) {
    const { current } = game;
    if (current.parent && current === game.mainline().at(-1))
      count(current.parent, () => game.repeatInVariation());
    count(game.current, () => game.play(move));
  }
  return added;
}

function addVerdict(game: Game, moveReview: MoveReview): void {
  const { node, judgement } = moveReview;
  if (!judgement || moveReview.bestLine.length === 0) return;
  const explanation = explainMove(snapshotAt(game, node.parent), node.move, moveReview);
  const added = {
    bestLine: addLine(game, node.parent, shownBestLine(explanation)),
    refutation: addLine(game, node, shownRefutation(explanation)),
  };
  const verdict = { ...moveReview, judgement, added };
  const wording = describeVerdict(FILE_VOICE, verdict, explanation);
  node.comments.push(`${wording} ${writeVerdictCommand(verdict)}`);
  if (!node.nags.some(isMoveGlyph)) node.nags.unshift(JUDGEMENT_NAGS[judgement]);
}

/**
 * Writes a review into its game: scores, glyphs, verdicts, their lines and accuracy tags. It
 * replaces an earlier review's remarks and lines, and keeps everybody else's.
 */
export function annotateGame(game: Game, review: Review): void {
  adoptOldVerdicts(game);
  if (review.positions.some(Boolean)) normalizeScores(game);
  for (const { node } of review.moves.toReversed()) removeEarlierVerdict(game, node);

  const { current } = game;
  const positions = [game.root, ...game.mainline()];
  for (const node of positions) {
    const score = review.positions[node.ply]?.score;
    if (!score) continue;
    node.comments = node.comments.map(withoutEval).filter(Boolean);
    if (!isCheckmate(score)) node.comments.unshift(writeEval(score));
  }
  for (const moveReview of review.moves) addVerdict(game, moveReview);
  // Stepping forward follows the line last visited, which should stay the game's own.
  game.goTo(game.root);
  game.goTo(positions[positions.length - 1]);
  game.goTo(current);

  for (const side of SIDES) {
    const { accuracy } = review[side];
    if (!review.complete || accuracy === undefined) continue;
    // The tags then stand in one order, whatever review was there before.
    game.tags.delete(ACCURACY_TAGS[side]);
    game.tags.set(ACCURACY_TAGS[side], accuracy.toFixed(0));
  }
}

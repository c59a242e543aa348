import type { Shape } from '../../../../board/props.ts';
import { winningChance } from '../../../../engine/score.ts';
import type { GameSoFar, Score } from '../../../../engine/types.ts';
import type { Move } from '../../../../game/move.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import type { Blow, Mate } from '../../../../review/cause.ts';
import { type CheckedMove, checkMove } from '../../../../review/check-move.ts';
import { CHECK_NODES, type Search } from '../../../../review/evaluate-game.ts';
import { THRESHOLDS } from '../../../../review/judgement.ts';
import { LINE_PLIES } from '../../../../review/review.ts';
import { playLine, type Step } from '../../../../review/steps.ts';
import { isLong, lineGain, type Tactic, tacticsOf } from '../../../../review/tactic.ts';
import { findThreat } from '../../../../review/threat.ts';
import { arrowOf, blowShapes, cellsOf } from '../../../shared/coach/shapes.ts';
import { type Plan, planFor } from './plan.ts';

const LIMITS = { nodes: CHECK_NODES };
const HINT_MS = 1000;
const SAFE_MOVES = 3;
/** Counts even in a game that is as good as decided, where no move changes the chances much. */
const PAWNS_WORTH_A_WORD = 2;
/** A longer mate is of no use to a newcomer, and would be pointed out on every move. */
const LONGEST_MATE = 2;
const WON = 0.95;

type Remark =
  /** What the opponent can do: after the move just made, or if the player does nothing about it. */
  | { readonly kind: 'warning' | 'threat'; readonly blow: Blow }
  | { readonly kind: 'check'; readonly position: Snapshot; readonly from: string }
  /** A nudge, and the move that it has in mind. */
  | { readonly kind: 'chance'; readonly blow: Tactic | Mate; readonly answer: Advice }
  | { readonly kind: 'plan'; readonly plan: Plan; readonly answer: Advice }
  | { readonly kind: 'move' | 'safe'; readonly steps: readonly Step[] }
  | { readonly kind: 'calm' };

/** What the coach says, what the board draws for it, and the cells that it brings into view. */
export type Advice = Remark & { readonly shapes: Shape[]; readonly focus: string[] };

/** A position, the game that led to it, and the means to think about it. */
export interface Question {
  readonly position: Snapshot;
  readonly game: GameSoFar;
  readonly search: Search;
  readonly signal: AbortSignal;
}

interface Option {
  readonly score: Score;
  readonly steps: readonly Step[];
}

function advice(remark: Remark, shapes: Shape[] = []): Advice {
  return { ...remark, shapes, focus: cellsOf(shapes) };
}

function moveAdvice(step: Step): Advice {
  return advice({ kind: 'move', steps: [step] }, [arrowOf(step, 'blue')]);
}

function isSerious(blow: Tactic | Mate): boolean {
  if (blow.kind === 'mate') return blow.mateIn <= LONGEST_MATE;
  return !isLong(blow.steps) && (blow.kind === 'promotion' || blow.prize.role !== 'pawn');
}

/** The best move, and those that are no mistake beside it. */
async function soundOptions({ position, game, search, signal }: Question): Promise<Option[]> {
  const { lines } = await search({ ...game, ...LIMITS, multiPv: SAFE_MOVES }, { signal });
  const options = lines.map(({ score, moves }) => ({
    score,
    steps: playLine(position, moves.slice(0, LINE_PLIES)),
  }));
  const [best] = options;
  const chance = ({ score }: Option): number => winningChance(position.variant, score);
  return options.filter(
    (option) =>
      option === best ||
      (chance(best) - chance(option) < THRESHOLDS.mistake &&
        lineGain(best.steps) - lineGain(option.steps) < PAWNS_WORTH_A_WORD &&
        !('mate' in option.score && option.score.mate < 0)),
  );
}

function chanceIn(options: readonly Option[]): Tactic | Mate | undefined {
  const [{ score, steps }] = options;
  if ('mate' in score && score.mate > 0 && score.mate <= LONGEST_MATE)
    return { kind: 'mate', mateIn: score.mate, steps };
  const tactics = options
    .flatMap((option) => tacticsOf(option.steps))
    .filter(
      (tactic) => isSerious(tactic) && (tactic.kind !== 'promotion' || tactic.steps.length === 1),
    );
  return tactics.find((tactic) => tactic.steps.length === 1) ?? tactics[0];
}

function nudge(blow: Tactic | Mate): Advice {
  const prize: Shape[] = blow.kind === 'mate' ? [] : [{ from: blow.prize.cell, brush: 'green' }];
  return advice({ kind: 'chance', blow, answer: moveAdvice(blow.steps[0]) }, prize);
}

function checkAdvice(position: Snapshot): Advice {
  const checkers = position.checkers();
  const king = position.king(position.turn);
  const shapes = checkers.map((from): Shape => ({ from, to: king, brush: 'red' }));
  return advice({ kind: 'check', position, from: checkers[0] }, shapes);
}

/** The one thing most worth knowing before the player moves. */
export async function findTip(question: Question): Promise<Advice> {
  const { position, search, signal } = question;
  const options = await soundOptions(question);
  const chance = chanceIn(options);
  if (chance?.kind === 'mate') return nudge(chance);
  if (position.checkers().length > 0) return checkAdvice(position);
  const { blow } = await findThreat(position, search, LIMITS, signal);
  // Taking something at once usually settles a threat too, unless that is mate.
  if (blow && isSerious(blow) && (blow.kind === 'mate' || chance?.steps.length !== 1))
    return advice({ kind: 'threat', blow }, blowShapes(blow, 'red'));
  if (chance) return nudge(chance);
  const [{ score, steps }] = options;
  const plan = winningChance(position.variant, score) >= WON ? planFor(position) : undefined;
  return advice(plan ? { kind: 'plan', plan, answer: moveAdvice(steps[0]) } : { kind: 'calm' });
}

export async function findSafeMoves(question: Question): Promise<Advice> {
  const steps = (await soundOptions(question)).map((option) => option.steps[0]);
  const arrows = steps.map((step) => arrowOf(step, 'green'));
  return advice({ kind: 'safe', steps }, arrows);
}

export async function findHint({ position, game, search, signal }: Question): Promise<Advice> {
  const { lines } = await search({ ...game, moveTimeMs: HINT_MS }, { signal });
  return moveAdvice(playLine(position, lines[0].moves.slice(0, 1))[0]);
}

function isWorthAWarning(loss: Blow, { judgement, explanation }: CheckedMove): boolean {
  if (loss.kind === 'mate') return loss.mateIn <= LONGEST_MATE;
  // Most quiet opening moves fall a little behind in the pawn race.
  if ('pawn' in loss) return judgement === 'blunder';
  const winsPawnByATrick =
    loss.prize.role === 'pawn' && !['capture', 'promotion'].includes(loss.kind);
  if (winsPawnByATrick) return false;
  const { bestLine, played, refutation } = explanation;
  const pawnsLost = lineGain(bestLine) - lineGain([played, ...refutation]);
  return (
    judgement === 'mistake' ||
    judgement === 'blunder' ||
    (isSerious(loss) && pawnsLost >= PAWNS_WORTH_A_WORD)
  );
}

/** Undefined for a move that loses nothing that can be named. A chance missed is left to the review. */
export async function findWarning(
  { position, search, signal }: Question,
  move: Move,
): Promise<Advice | undefined> {
  const checked = await checkMove(position, move, search, { limits: LIMITS, signal });
  const blow = checked?.explanation.loss;
  if (!blow || !isWorthAWarning(blow, checked)) return undefined;
  return advice({ kind: 'warning', blow }, blowShapes(blow, 'red'));
}

import { MOTIFS, type Motif, type Puzzle } from '../../src/exercise/puzzles/puzzle.ts';
import { Snapshot } from '../../src/game/snapshot.ts';
import { exchangeGain, gainOf, netGain } from '../../src/review/material.ts';
import { forkedBy, LEAST_GAIN, pinOn, wayBetween } from '../../src/review/motifs.ts';
import { playLine, type Step } from '../../src/review/steps.ts';
import { tacticsOf } from '../../src/review/tactic.ts';
import { opposite } from '../../src/rules/piece.ts';
import type { VariantId } from '../../src/rules/variant.ts';
import type { Draft } from './draft.ts';

export type Solution = Pick<Draft, 'goal' | 'fen' | 'line' | 'payoff' | 'threat'>;
export type Themes = Pick<Puzzle, 'goal' | 'motifs' | 'prize'>;

/** Whether the reply takes the piece just moved, and is taken in turn. */
function isTakenBack(steps: readonly Step[], ply: number): boolean {
  return [1, 2].every((later) => steps[ply + later]?.move.to === steps[ply].move.to);
}

/** A victim that takes its attacker, to get something for itself, is still forked or pinned. */
function motifBeforeExchange(steps: readonly Step[], prize: string): Motif | undefined {
  const [key] = steps;
  if (!isTakenBack(steps, 0)) return undefined;
  if (forkedBy(key).includes(prize)) return 'fork';
  return pinOn(key.after, prize)?.by === key.move.to ? 'pin' : undefined;
}

/** Whether the reply takes the piece just moved, and leaves the solver behind for now. */
function isSacrifice(steps: readonly Step[], ply: number): boolean {
  const { side, to } = steps[ply].move;
  if (isTakenBack(steps, ply)) return false;
  return steps[ply + 1]?.move.to === to && netGain(steps.slice(0, ply + 2), side) <= -LEAST_GAIN;
}

function isTriagonal({ before, move }: Step): boolean {
  const { kind, through } = wayBetween(before, move.from, move.to);
  return kind === 'triagonal' && through.length > 0;
}

/** Whether the key itself answers the threat, and does not just make a greater one. */
function parries({ move, after }: Step, threat: string): boolean {
  const carriedOut = after.legalMoves().find(({ uci }) => uci === threat);
  if (!carriedOut) return !move.san.endsWith('+') || threat.endsWith(move.from);
  const [step] = playLine(after, [carriedOut]);
  return gainOf(step) - exchangeGain(step.after, carriedOut.to) < LEAST_GAIN;
}

/** Nothing, if the line does not show what its goal promises. */
export function themesOf(variant: VariantId, draft: Solution): Themes | undefined {
  const { goal, line, payoff = [], threat } = draft;
  const start = Snapshot.fromFen(variant, draft.fen);
  const steps = playLine(start, [...line, ...payoff]);
  const own = steps.flatMap((_, ply) => (ply % 2 === 0 ? [ply] : []));
  const motifs: Motif[] = [];
  if (own.some((ply) => isSacrifice(steps, ply))) motifs.push('sacrifice');
  if (own.some((ply) => isTriagonal(steps[ply]))) motifs.push('triagonal');

  if (goal === 'win') {
    const [tactic] = tacticsOf(steps);
    if (!tactic || tactic.prize.role === 'pawn') return undefined;
    const kind =
      tactic.kind === 'combination' ? motifBeforeExchange(steps, tactic.prize.cell) : tactic.kind;
    const named = MOTIFS.filter((motif) => motif === kind);
    return { goal, motifs: [...named, ...motifs], prize: tactic.prize.role };
  }
  if (!threat || goal === 'defend') return { goal, motifs };
  if (!parries(steps[0], threat)) return { goal: 'defend', motifs };
  const { captured } = start.with({ turn: opposite(start.turn) }).parseMove(threat);
  return { goal, motifs, prize: goal === 'save' ? captured : undefined };
}

import type { Role } from '../rules/piece.ts';
import { exchangeGain, gainOf, netGain, worth } from './material.ts';
import { discoveredBy, forkedBy, LEAST_GAIN, pinOn, skewersBy, threatenedBy } from './motifs.ts';
import { capturedAt, originOf, type Step, victimCell } from './steps.ts';

export type TacticKind =
  'capture' | 'fork' | 'pin' | 'skewer' | 'discovered-attack' | 'promotion' | 'combination';

/** How the side that begins a line wins material in it. */
export interface Tactic {
  readonly kind: TacticKind;
  /** The line, up to the move that captures the prize or promotes. */
  readonly steps: readonly Step[];
  /** The piece that is won, or the pawn that promotes, as it stands before the line. */
  readonly prize: { readonly role: Role; readonly cell: string };
  /**
   * The motif's pieces after the first move: the attacker, then the two forked pieces, the front
   * and the back one of a pin or skewer, or the target of a discovered attack.
   */
  readonly cells: readonly string[];
  /** The capture or attack is on the board, though the line's end does not show a gain. */
  readonly isLocal?: boolean;
}

/** Longer than a move, its answer and the blow. */
export function isLong(steps: readonly Step[]): boolean {
  return steps.length > 3;
}

/** What the side that begins a line is ahead by at its end, once captures on the last cell are over. */
export function lineGain(steps: readonly Step[]): number {
  const last = steps.at(-1);
  if (!last) return 0;
  const { side } = steps[0].move;
  const recapture = gainOf(last) > 0 ? exchangeGain(last.after, last.move.to) : 0;
  return netGain(steps, side) + (last.move.side === side ? -recapture : recapture);
}

function motifOf(
  steps: readonly Step[],
  prize: string,
): Pick<Tactic, 'kind' | 'cells'> | undefined {
  const [first, reply, blow] = steps;
  const { to } = first.move;
  const striker = originOf([reply], blow.move.from);
  const staysPut = victimCell(blow.move) === prize;

  const skewer = skewersBy(first).find(
    ({ front, back }) => back === prize && front === reply.move.from,
  );
  if (skewer && staysPut && striker === to)
    return { kind: 'skewer', cells: [to, skewer.front, prize] };

  const forked = forkedBy(first);
  if (forked.includes(prize) && staysPut && striker === to) {
    const other = forked.find((cell) => cell !== prize);
    return { kind: 'fork', cells: [to, ...forked.filter((at) => at === prize || at === other)] };
  }

  const discovered = discoveredBy(first).find(({ by, target }) =>
    target === prize ? by === striker : striker === to,
  );
  if (discovered && staysPut)
    return { kind: 'discovered-attack', cells: [discovered.by, discovered.target] };

  const pin = staysPut ? pinOn(first.after, prize) : undefined;
  if (pin && (pin.by === to || striker === to))
    return { kind: 'pin', cells: [pin.by, prize, pin.back] };
  return undefined;
}

/** The indices of the first side's moves that win something for good, the greatest gain first. */
function decisiveMoves(steps: readonly Step[], margin: number): number[] {
  const { side } = steps[0].move;
  // What stands after the other side's answer, so that half of an exchange does not count.
  const standing = (index: number): number =>
    index + 2 < steps.length ? netGain(steps.slice(0, index + 2), side) : lineGain(steps);
  const own = steps.flatMap(({ move }, index) => (move.side === side ? [index] : []));
  const advance = (index: number): number => standing(index) - (index ? standing(index - 2) : 0);
  return own
    .filter((index) => gainOf(steps[index]) > 0 && advance(index) >= LEAST_GAIN)
    .filter((index) => standing(index) >= margin)
    .sort((a, b) => Math.round(advance(b)) - Math.round(advance(a)));
}

function tacticEndingAt(line: readonly Step[], index: number): Tactic {
  const steps = line.slice(0, index + 1);
  const { before, move } = line[index];
  const leadUp = line.slice(0, index);
  const victim = victimCell(move);
  const { captured, promotion } = move;
  if (!victim || !captured || (promotion && worth(before, promotion) > worth(before, captured))) {
    const prize = { role: move.piece, cell: originOf(leadUp, move.from) };
    return { kind: 'promotion', steps, prize, cells: [] };
  }
  const cell = originOf(leadUp, victim);
  const prize = { role: line[0].before.pieces.get(cell)?.role ?? captured, cell };
  if (capturedAt(line, cell) === 0) return { kind: 'capture', steps, prize, cells: [] };
  const motif = index === 2 ? motifOf(steps, cell) : undefined;
  return { kind: 'combination', steps, prize, cells: [], ...motif };
}

/**
 * The ways in which a line wins at least `margin` pawns for the side that begins it, the greatest
 * first. There is none if the gain is given back before the line ends.
 */
export function tacticsOf(steps: readonly Step[], margin = LEAST_GAIN): Tactic[] {
  if (steps.length === 0 || lineGain(steps) < margin) return [];
  return decisiveMoves(steps, margin).map((index) => tacticEndingAt(steps, index));
}

/** A line's first move, if it is a capture that wins at least `margin` once the exchange is over. */
export function localCapture([step]: readonly Step[], margin = LEAST_GAIN): Tactic | undefined {
  const cell = step && victimCell(step.move);
  if (!cell || !step.move.captured || lineGain([step]) < margin) return undefined;
  const prize = { role: step.move.captured, cell };
  return { kind: 'capture', steps: [step], prize, cells: [], isLocal: true };
}

function attackOn(step: Step, kind: TacticKind, targets: readonly string[]): Tactic {
  const prize = { role: step.after.pieces.get(targets[0])?.role ?? 'pawn', cell: targets[0] };
  return { kind, steps: [step], prize, cells: [step.move.to, ...targets], isLocal: true };
}

/** A line's first move, if it threatens two pieces at once and cannot simply be taken. */
export function localFork([step]: readonly Step[]): Tactic | undefined {
  const targets = step ? forkedBy(step) : [];
  if (targets.length === 0 || exchangeGain(step.after, step.move.to) > gainOf(step))
    return undefined;
  return attackOn(step, 'fork', targets.slice(0, 2));
}

/** A line's first move, if it threatens a piece that gives way at once or is taken in the line. */
export function localThreat(line: readonly Step[]): Tactic | undefined {
  const [step, reply] = line;
  const target = (reply ? threatenedBy(step) : []).find(
    (cell) => reply.move.from === cell || capturedAt(line, cell) >= 0,
  );
  if (!target || reply.move.to === step.move.to) return undefined;
  return attackOn(step, 'combination', [target]);
}

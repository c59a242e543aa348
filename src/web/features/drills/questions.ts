import type { Snapshot } from '../../../game/snapshot.ts';
import { exchangeGain } from '../../../review/material.ts';
import { wayBetween } from '../../../review/motifs.ts';
import { opposite, type Role, SIDES } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { relocate } from '../../shared/teaching/arrangement.ts';
import type { Drill } from '../../shared/teaching/training/drill-store.ts';
import { Dealer } from './dealer.ts';

export interface Question {
  readonly snapshot: Snapshot;
  /** Cells, or for checks moves in coordinate form. On a route, any one of them will do. */
  readonly answers: readonly string[];
  /** The cell of the piece that is asked about. */
  readonly subject?: string;
  readonly route?: { readonly to: string; readonly moves: number };
}

/** So that a question takes seconds on any board. */
const MOST_CELLS = 14;
const MOST_OPEN_CELLS = 56;
const MOST_BLOCKERS = 12;
const MOST_HANGING = 3;
const MOST_CHECKS = 5;

function asksFor({ answers }: Question, least: number, most: number): boolean {
  return answers.length >= least && answers.length <= most;
}

function reach(dealer: Dealer, role: Role): Question | undefined {
  const subject = dealer.pick(dealer.cells);
  let snapshot = dealer.put(dealer.empty, subject, { side: 'white', role });
  let answers = snapshot.reach(subject);
  if (answers.length > MOST_OPEN_CELLS) return undefined;
  const away = (cell: string): number => wayBetween(dealer.empty, subject, cell).through.length;
  while (answers.length > MOST_CELLS || snapshot.pieces.size < 3) {
    const open = answers.filter((cell) => !snapshot.pieces.has(cell));
    if (open.length === 0 || snapshot.pieces.size > MOST_BLOCKERS) return undefined;
    // The nearest of three cells, so that long lines are cut short with few blockers.
    const [cell] = [1, 2, 3].map(() => dealer.pick(open)).sort((a, b) => away(a) - away(b));
    snapshot = dealer.put(snapshot, cell, { side: dealer.pick(SIDES), role: 'pawn' });
    answers = snapshot.reach(subject);
  }
  const question = { snapshot, subject, answers };
  return asksFor(question, 4, MOST_CELLS) ? question : undefined;
}

function isQuiet(snapshot: Snapshot): boolean {
  return SIDES.every((turn) => !snapshot.with({ turn }).error());
}

function hanging(dealer: Dealer): Question | undefined {
  const snapshot = dealer.deal({ white: 3, black: 3 });
  if (!isQuiet(snapshot)) return undefined;
  const answers: string[] = [];
  for (const [cell, { side, role }] of snapshot.pieces) {
    if (role === 'king' || snapshot.attackers(cell, opposite(side)).length === 0) continue;
    const hangs = snapshot.attackers(cell, side).length === 0;
    // A pin, or a cheap attacker of a defended piece, would make the answer a matter of opinion.
    if (hangs !== exchangeGain(snapshot.with({ turn: opposite(side) }), cell) > 0) return undefined;
    if (hangs) answers.push(cell);
  }
  const question = { snapshot, answers };
  return asksFor(question, 1, MOST_HANGING) ? question : undefined;
}

function checks(dealer: Dealer): Question | undefined {
  const snapshot = dealer.deal({ white: 3, black: 2 });
  if (!isQuiet(snapshot)) return undefined;
  const moves = snapshot.legalMoves().filter(({ san }) => /[+#]$/.test(san));
  const question = { snapshot, answers: moves.map(({ uci }) => uci) };
  return asksFor(question, 2, MOST_CHECKS) ? question : undefined;
}

/** How many moves the lone piece on `from` needs to each cell that is at most `most` away. */
function distances(snapshot: Snapshot, from: string, most: number): Map<string, number> {
  // A map is iterated in the order of insertion, even as it grows, so it is its own queue.
  const found = new Map([[from, 0]]);
  for (const [cell, moves] of found) {
    if (moves === most) break;
    for (const next of relocate(snapshot, from, cell).reach(cell))
      if (!found.has(next)) found.set(next, moves + 1);
  }
  return found;
}

/** The next move of a way that takes `moves`, which is the fewest. */
export function routeQuestion(
  snapshot: Snapshot,
  subject: string,
  route: NonNullable<Question['route']>,
): Question {
  const { to, moves } = route;
  if (moves === 0) return { snapshot, subject, route, answers: [] };
  // Knights and unicorns can retrace every move, so the way back is as long.
  const back = distances(relocate(snapshot, subject, to), to, moves - 1);
  const answers = snapshot.reach(subject).filter((cell) => back.has(cell));
  return { snapshot, subject, route, answers };
}

function route(dealer: Dealer, role: Role): Question | undefined {
  const subject = dealer.pick(dealer.cells);
  const snapshot = dealer.put(dealer.empty, subject, { side: 'white', role });
  const moves = dealer.pick([2, 2, 3]);
  const ends = [...distances(snapshot, subject, moves)].filter(([, away]) => away === moves);
  if (ends.length === 0) return undefined;
  return routeQuestion(snapshot, subject, { to: dealer.pick(ends)[0], moves });
}

const ATTEMPTS = { reach, hanging, checks, route };

/** Deals positions until one makes a fair question. */
export function ask(variant: VariantId, drill: Drill, random: () => number): Question {
  const dealer = new Dealer(variant, random);
  const leapers = dealer.officers.filter((role) => role === 'knight' || role === 'unicorn');
  const role = dealer.pick(drill === 'route' ? leapers : dealer.officers);
  for (;;) {
    const question = ATTEMPTS[drill](dealer, role);
    if (question) return question;
  }
}

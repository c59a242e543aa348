import { type Cell, NO_CELL } from '../../rules/cell.ts';
import { CASTLING, fromOf, kindOf, type MoveCode, promotionOf, toOf } from '../../rules/move.ts';
import { EMPTY, ROOK, type SideCode } from '../../rules/piece.ts';
import type { Position } from '../../rules/position.ts';
import type { Task } from '../task.ts';
import { Captures } from './captures.ts';
import { Draft } from './draft.ts';
import { HUNTERS, Men, type Moves, manOn, PREY, TAKEN } from './men.ts';
import { type Place, placeOf, roleAt } from './places.ts';
import { type Plan, Planner } from './planner.ts';

// After a head start, the planner gets about as much time as the search. So where there is too much
// to plan, the search ends first, and little is lost.
const HEAD_START = 1_000_000;
const WORK_PER_NODE = 20;

/** What holds at one ply of the line. */
interface Frame {
  /** By man. */
  readonly places: Place[];
  /** Those that can still be carried out, once they are known. */
  plans: Plan[] | undefined;
  /** By plan: the moves that the side to move has beyond those that it needs. */
  readonly spares: number[];
}

/**
 * Hands the planner's plans down a line, and rules out the moves and positions that serve none of them.
 * A "no" is certain, and a "yes" is left to the search.
 */
export class Net {
  private readonly men: Men;
  private readonly captures: Captures;
  private readonly frames: Frame[];
  private readonly tooFew = new Map<Cell, number>();
  private planner!: Planner;
  private planning: Task<Plan[] | undefined> | undefined;
  private plans: Plan[] | undefined;

  constructor(
    private readonly position: Position,
    private readonly hunter: SideCode,
    private readonly needsCheck: boolean,
  ) {
    this.men = new Men(position, hunter);
    this.captures = new Captures(this.men);
    this.frames = [{ places: [...this.men.homes], plans: undefined, spares: [] }];
  }

  /** Begins anew, for lines with these moves. */
  cast(moves: Moves): void {
    this.planner = new Planner(new Draft(this.men, moves), this.needsCheck, this.tooFew);
    this.planning = this.planner.findPlans();
    this.plans = undefined;
  }

  /** Lets the planner catch up with a search that has made so many nodes since the cast. */
  *plan(nodes: number): Task<void> {
    while (this.planning && this.planner.work < HEAD_START + WORK_PER_NODE * nodes) {
      const step = this.planning.next();
      if (step.done) [this.plans, this.planning] = [step.value, undefined];
      else yield;
    }
  }

  /** Whether a move at `ply` might serve a plan. */
  allows(ply: number, move: MoveCode): boolean {
    const { places, plans, spares } = this.frames[ply];
    if (!plans) return true;
    const man = manOn(places, fromOf(move));
    const travel = this.men.travelOf(man);
    const from = places[man];
    const to = placeOf(promotionOf(move) || roleAt(from), toOf(move));
    for (let index = 0; index < plans.length; index++) {
      const goal = plans[index].goals[man];
      const gain = goal < 0 ? 0 : travel.distance(from, goal) - travel.distance(to, goal);
      if (spares[index] + gain > 0) return true;
    }
    return false;
  }

  /** Call before a move is made at `ply`. */
  follow(ply: number, move: MoveCode): void {
    const { position, frames } = this;
    frames[ply + 1] ??= { places: [], plans: undefined, spares: [] };
    const before = frames[ply].places;
    const { places } = frames[ply + 1];
    for (let man = 0; man < before.length; man++) places[man] = before[man];
    const man = manOn(before, fromOf(move));
    places[man] = placeOf(promotionOf(move) || roleAt(before[man]), toOf(move));
    const victim = position.victimCell(move);
    if (position.board[victim] !== EMPTY) places[manOn(before, victim)] = TAKEN;
    else if (kindOf(move) === CASTLING)
      places[manOn(before, position.castlingOf(move).rook)] = placeOf(ROOK, victim);
  }

  /** Keeps the plans that fit the position at `ply` and the moves left. Returns whether any might. */
  narrow(ply: number, moves: Moves): boolean {
    const { men, position, frames } = this;
    const { places, spares } = frames[ply];
    const before = (ply > 0 ? frames[ply - 1].plans : undefined) ?? this.plans;
    const plans: Plan[] = [];
    frames[ply].plans = before && plans;
    if (!before) return true;
    for (const plan of before) {
      const { goals, walk } = plan;
      const preySpare = moves[PREY] - men.distance(PREY, places, goals);
      if (preySpare < 0) continue;
      const hunterSpare = moves[HUNTERS] - men.distance(HUNTERS, places, goals);
      if (hunterSpare < 0) continue;
      if (walk && walk[places[0]] > men.travelOf(0).distance(places[0], goals[0]) + preySpare)
        continue;
      // This test is slow, and one plan that passes it is reason enough to go on.
      const needsTest = plans.length === 0 && position.enPassant === NO_CELL;
      if (needsTest && !this.captures.fit(places, goals, moves)) continue;
      spares[plans.length] = position.turn === this.hunter ? hunterSpare : preySpare;
      plans.push(plan);
    }
    return plans.length > 0;
  }
}

import type { Cell } from '../../rules/cell.ts';
import { DIRECTIONS, firstOf } from '../../rules/geometry.ts';
import { KING, PAWN } from '../../rules/piece.ts';
import type { Task } from '../task.ts';
import { Captures } from './captures.ts';
import type { Draft } from './draft.ts';
import { Guards } from './guards.ts';
import { AWAY, FREE, type Goals, HUNTERS, type Man, type Men, PREY, TAKEN } from './men.ts';
import { type Flaw, mayCure, Picture } from './picture.ts';
import { cellOf, placeOf } from './places.ts';
import { CHECK, type Field } from './travel.ts';
import { Walks } from './walks.ts';

export interface Plan {
  readonly goals: Goals;
  /** See `Walks`. */
  readonly walk: Uint8Array | undefined;
}

/** More are slower to follow than to do without. */
const MOST_PLANS = 20_000;
/** Beyond this, the guards alone make a plan, in place of all that would follow from them. */
const MOST_WORK_PER_GUARDS = 200_000;
const WORK_BETWEEN_PAUSES = 50_000;
const PICTURE_WORK_PER_MAN = 10;

/**
 * Lists plans so that every line that reaches the goal in time ends as one of them says. It puts the
 * king on a cell, posts hunters around him, fills what they leave open, and then cures each flaw of
 * that picture in every possible way.
 */
export class Planner {
  /** In steps of an inner loop. */
  work = 0;
  private nextPause = WORK_BETWEEN_PAUSES;
  private limit = 0;
  private readonly plans: Plan[] = [];
  private readonly men: Men;
  private readonly picture: Picture;
  private readonly captures: Captures;
  private readonly walks: Walks;
  private guards!: Guards;

  constructor(
    private readonly draft: Draft,
    private readonly needsCheck: boolean,
    /** By the king's cell: the hunters' moves that were too few there, for a shorter series. */
    private readonly tooFew: Map<Cell, number>,
  ) {
    this.men = draft.men;
    this.picture = new Picture(draft, needsCheck);
    this.captures = new Captures(draft.men);
    this.walks = new Walks(draft);
  }

  /** None, if there are too many. */
  *findPlans(): Task<Plan[] | undefined> {
    const { men, draft } = this;
    for (const place of men.reachOf(0).places) {
      if (!draft.send(0, place)) break;
      const king = cellOf(place);
      if (this.tooFew.get(king) === draft.moves[HUNTERS]) continue;
      const field = men.tables.directionsFrom[king] | (this.needsCheck ? CHECK : 0);
      this.guards = new Guards(draft, king, field);
      this.work += this.guards.work;
      if (this.guards.isHopeless) this.tooFew.set(king, draft.moves[HUNTERS]);
      else yield* this.post(men.firstHunter, field, 0);
      if (this.plans.length > MOST_PLANS) return undefined;
    }
    return this.plans;
  }

  /** Posts hunters from `first` on. `open` is not yet guarded, and `twice` more than once. */
  private *post(first: Man, open: Field, twice: Field): Task<void> {
    const { draft, guards } = this;
    const { goals, spare } = draft;
    if (this.work >= this.nextPause) {
      this.nextPause = this.work + WORK_BETWEEN_PAUSES;
      yield;
    }
    if (guards.mayClose(open, goals.length, 0)) this.complete(open);
    for (let man = first; man < goals.length && this.plans.length <= MOST_PLANS; man++) {
      if (!guards.mayClose(open, man, spare[HUNTERS])) return;
      for (const { place, moves, guard } of guards.posts[man]) {
        this.work++;
        if (moves > spare[HUNTERS]) break;
        if ((open & guard) === 0) continue;
        if (!guards.mayClose(open & ~guard, man + 1, spare[HUNTERS] - moves)) continue;
        const shared = twice | (guard & ~open);
        if (!this.needsEveryHunter(shared)) continue;
        draft.send(man, place);
        yield* this.post(man + 1, open & ~guard, shared);
        draft.send(man, FREE);
      }
    }
  }

  /** One who guards nothing alone comes in later, if a flaw calls for him. */
  private needsEveryHunter(twice: Field): boolean {
    const { goals } = this.draft;
    const { king, field } = this.guards;
    const travel = this.men.travels[HUNTERS];
    this.work += goals.length;
    for (let man = this.men.firstHunter; man < goals.length; man++)
      if (goals[man] >= 0 && (travel.guardOf(goals[man], king) & field & ~twice) === 0)
        return false;
    return true;
  }

  private complete(gap: Field): void {
    const known = this.plans.length;
    this.limit = this.work + MOST_WORK_PER_GUARDS;
    this.fill(gap);
    if (this.work < this.limit) return;
    this.plans.length = known;
    this.addPlan();
  }

  private fill(gap: Field): void {
    if (gap === 0) {
      if (this.capturesFit()) this.mend();
      return;
    }
    const { men, draft } = this;
    const cell = this.guards.king + DIRECTIONS[firstOf(gap)];
    for (let man = 1; man < men.firstHunter && ++this.work < this.limit; man++) {
      if (draft.goals[man] !== FREE || men.reachOf(man).movesTo(cell) > draft.spare[PREY]) continue;
      for (let role = PAWN; role < KING; role++)
        if (draft.send(man, placeOf(role, cell))) this.fill(gap & (gap - 1));
      draft.send(man, FREE);
    }
  }

  private mend(): void {
    const { men, draft } = this;
    const { goals } = draft;
    if (this.work >= this.limit) return;
    this.work += PICTURE_WORK_PER_MAN * goals.length;
    const flaw = this.picture.findFlaw();
    if (!flaw) {
      if (!this.capturesFit()) return;
      if (goals.includes(AWAY)) this.tryPlaces(goals.indexOf(AWAY));
      else this.addPlan();
      return;
    }
    const culprits = flaw.culprits.filter(
      (man, index, all) => goals[man] === FREE && all.indexOf(man) === index,
    );
    for (const man of culprits) {
      if (draft.send(man, AWAY)) this.mend();
      if (man !== men.firstHunter && draft.send(man, TAKEN) && this.capturesFit()) this.mend();
      // Every cure in which he leaves has now been tried.
      draft.send(man, men.homes[man]);
    }
    for (let man = 1; man < goals.length; man++)
      if (goals[man] === FREE || goals[man] === AWAY) this.tryPlaces(man, flaw);
    for (const man of culprits) draft.send(man, FREE);
  }

  /** All but his home, or those from which he might cure a flaw. */
  private tryPlaces(man: Man, flaw?: Flaw): void {
    const { men, draft } = this;
    const { places, moves } = men.reachOf(man);
    const goal = draft.goals[man];
    const most = draft.movesFor(man);
    for (let index = 1; index < places.length && ++this.work < this.limit; index++) {
      const place = places[index];
      if (moves[place] > most) break;
      if (flaw && !mayCure(men, man, place, flaw)) continue;
      draft.send(man, place);
      this.mend();
    }
    draft.send(man, goal);
  }

  private capturesFit(): boolean {
    const { men, draft, captures } = this;
    if (men.hasEnPassant) return true;
    const fits = captures.fit(men.homes, draft.goals, draft.moves);
    this.work += captures.work;
    return fits;
  }

  private addPlan(): void {
    this.plans.push({ goals: this.draft.goals.slice(), walk: this.walks.find() });
  }
}

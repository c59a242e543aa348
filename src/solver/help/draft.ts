import { AWAY, FREE, type Man, type Men, type Moves } from './men.ts';
import { type Place, UNREACHABLE } from './places.ts';

/** A plan in the making, with the moves that it uses up. */
export class Draft {
  readonly goals: Place[];
  /** By team. */
  readonly spare: number[];
  /** By man. */
  private readonly spent: number[];

  constructor(
    readonly men: Men,
    readonly moves: Moves,
  ) {
    this.goals = men.homes.map(() => FREE);
    this.spent = men.homes.map(() => 0);
    this.spare = [...moves];
  }

  /** The most moves that a man can make, beside those of the others. */
  movesFor(man: Man): number {
    return this.spare[this.men.teamOf(man)] + this.spent[man];
  }

  /** Gives a man a new goal, if he has the moves for it. */
  send(man: Man, goal: Place): boolean {
    const { places, moves } = this.men.reachOf(man);
    const nearest = goal === AWAY ? places[1] : goal;
    const cost = nearest === undefined ? UNREACHABLE : nearest < 0 ? 0 : moves[nearest];
    const spare = this.movesFor(man) - cost;
    if (spare < 0) return false;
    this.spare[this.men.teamOf(man)] = spare;
    this.spent[man] = cost;
    this.goals[man] = goal;
    return true;
  }
}

import { PAWN } from '../../rules/piece.ts';
import { FREE, type Goals, HUNTERS, type Man, type Men, type Moves, PREY, TAKEN } from './men.ts';
import { cellOf, type Place, roleAt } from './places.ts';

/** Beyond this much work, the captures are taken to be possible. */
const MOST_WORK = 5000;

/**
 * Plays out, on an empty board, the captures that some goals call for: of the men who are to be
 * taken, and by the pawns that cannot get to their places otherwise.
 */
export class Captures {
  /** That of the last question. */
  work = 0;
  private goals: Goals = [];
  private places: Place[] = [];
  /** By team: the moves beyond those that take its men straight to their goals. */
  private readonly spare = [0, 0];

  constructor(private readonly men: Men) {}

  /** Not for a position that allows en passant, where a pawn is taken on a cell that it has passed. */
  fit(places: Place[], goals: Goals, moves: Moves): boolean {
    this.places = places;
    this.goals = goals;
    this.work = 0;
    this.spare[PREY] = moves[PREY] - this.men.distance(PREY, places, goals);
    this.spare[HUNTERS] = moves[HUNTERS] - this.men.distance(HUNTERS, places, goals);
    return this.restFit();
  }

  private restFit(): boolean {
    const { goals, places } = this;
    const { firstHunter } = this.men;
    this.work += goals.length;
    if (this.work > MOST_WORK) return true;
    let isDone = true;
    for (let man = 1; man < goals.length; man++) {
      const isDoomed = goals[man] === TAKEN && places[man] !== TAKEN;
      if (!isDoomed && !this.mustCapture(man)) continue;
      isDone = false;
      const end = man < firstHunter ? goals.length : firstHunter;
      for (let enemy = man < firstHunter ? firstHunter : 0; enemy < end; enemy++) {
        if (places[enemy] === TAKEN) continue;
        const mayFall = goals[enemy] === FREE && enemy !== firstHunter;
        if (isDoomed ? this.meet(enemy, man, false) : mayFall && this.meet(man, enemy, true))
          return true;
      }
    }
    return isDone;
  }

  private mustCapture(man: Man): boolean {
    const goal = this.goals[man];
    const place = this.places[man];
    if (goal < 0 || roleAt(place) !== PAWN) return false;
    const travel = this.men.travelOf(man);
    const detour = travel.peacefulReachOf(place).moves[goal] - travel.distance(place, goal);
    return detour > this.spare[this.men.teamOf(man)];
  }

  /** Whether the rest fit, if the next capture is this one. */
  private meet(taker: Man, victim: Man, isPawnsFirst: boolean): boolean {
    const { men, places, spare } = this;
    const team = men.teamOf(taker);
    const travel = men.travels[team];
    const takerStart = places[taker];
    const victimStart = places[victim];
    const takerSpare = spare[team];
    const victimSpare = spare[team ^ 1];
    const strikes = isPawnsFirst ? travel.firstStrikesOf(takerStart) : travel.strikesOf(takerStart);
    const victimReach = men.travelOf(victim).reachOf(victimStart);
    const goal = this.goals[taker];
    const moves = takerSpare + (goal < 0 ? 0 : travel.distance(takerStart, goal));
    let fits = false;
    places[victim] = TAKEN;
    for (const { place, moves: needed } of strikes) {
      this.work++;
      if (fits || needed > moves) break;
      spare[team ^ 1] = victimSpare - victimReach.movesTo(cellOf(place));
      if (spare[team ^ 1] < 0) continue;
      spare[team] = moves - needed - (goal < 0 ? 0 : travel.distance(place, goal));
      places[taker] = place;
      fits = spare[team] >= 0 && this.restFit();
    }
    places[taker] = takerStart;
    places[victim] = victimStart;
    spare[team] = takerSpare;
    spare[team ^ 1] = victimSpare;
    return fits;
  }
}

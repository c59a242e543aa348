import type { Cell } from '../../rules/cell.ts';
import { ANY_LINE, areNeighbours } from '../../rules/geometry.ts';
import type { Draft } from './draft.ts';
import { HUNTERS, PREY } from './men.ts';
import { cellOf, type Place, Reach } from './places.ts';

/**
 * In a series the hunters stand still until the last move. Those who are never taken bar the king's
 * way wherever they attack a cell that nobody can shield.
 */
export class Walks {
  private readonly known = new Map<string, Uint8Array>();

  constructor(private readonly draft: Draft) {}

  /** By the king's place: the fewest moves to his goal. None if the hunters do not stand still. */
  find(): Uint8Array | undefined {
    const { men, goals, moves } = this.draft;
    const travel = men.travels[PREY];
    if (moves[HUNTERS] > 1 || travel.mayCastle) return undefined;
    const sentries = men.homes.filter(
      (_, man) => man === men.firstHunter || (man > men.firstHunter && goals[man] >= 0),
    );
    const key = [goals[0], sentries].join();
    const walk =
      this.known.get(key) ??
      new Reach([goals[0]], travel.span, (place) =>
        sentries.some((sentry) => this.bars(sentry, cellOf(place))) ? [] : travel.stepsFrom(place),
      ).moves;
    this.known.set(key, walk);
    return walk;
  }

  private bars(sentry: Place, cell: Cell): boolean {
    const ways = this.draft.men.travels[HUNTERS].attackOn(sentry, cell);
    const from = cellOf(sentry);
    return from === cell || ways > ANY_LINE || (ways !== 0 && areNeighbours(from, cell));
  }
}

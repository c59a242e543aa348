import { Refusal } from '../../protocol/refusal.ts';

const SLOW_MS = 100;
/** With fewer events a second, a slow one is the disk's hiccup rather than load. */
const BUSY_EVENTS = 200;

/** Turns new games away while the running ones need all that this instance has. */
export class Capacity {
  #events = 0;
  #slowEvents = 0;
  #full = false;

  constructor(private readonly mostGames: number) {}

  /** An action was answered after this long. */
  note(waitedMs: number): void {
    this.#events++;
    if (waitedMs > SLOW_MS) this.#slowEvents++;
  }

  /** Once a second. */
  review(gamesInMemory: number): void {
    const overloaded = this.#events >= BUSY_EVENTS && this.#slowEvents > this.#events / 2;
    this.#full = overloaded || gamesInMemory >= this.mostGames;
    this.#events = 0;
    this.#slowEvents = 0;
  }

  refuseIfFull(): void {
    if (this.#full) throw new Refusal('server-busy');
  }
}

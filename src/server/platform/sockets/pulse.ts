/** A socket that keeps talking is pinged only every so many probes, to measure its delay. */
const PROBES_PER_MEASUREMENT = 3;

/** Whether a socket is alive, and how long its messages take there and back. */
export class Pulse {
  /** The mean of the last measurement and the figure before it. */
  roundTripMs = 0;
  #pingedAt: number | undefined;
  #heard = false;
  #skipped = 0;

  constructor(private readonly socket: { ping(): void; terminate(): void }) {}

  heard(): void {
    this.#heard = true;
  }

  ping(): void {
    this.#pingedAt = performance.now();
    this.#skipped = 0;
    this.socket.ping();
  }

  ponged(): void {
    if (this.#pingedAt === undefined) return;
    const measured = performance.now() - this.#pingedAt;
    this.roundTripMs = (measured + (this.roundTripMs || measured)) / 2;
    this.#pingedAt = undefined;
    this.#heard = false;
  }

  /** Called at intervals: drops a socket that has been silent since it was pinged a probe ago. */
  probe(): void {
    if (this.#pingedAt !== undefined && !this.#heard && this.#skipped > 0) this.socket.terminate();
    else if (
      this.#pingedAt === undefined &&
      (!this.#heard || this.#skipped >= PROBES_PER_MEASUREMENT)
    )
      this.ping();
    this.#skipped++;
    this.#heard = false;
  }
}

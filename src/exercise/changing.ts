/** Something that changes in place, in the shape that `useSyncExternalStore` takes. */
export class Changing {
  readonly #listeners = new Set<() => void>();
  #revision = 0;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Grows with every change. */
  readonly revision = (): number => this.#revision;

  /** With `isRevision` off, only listeners that look for themselves will find a change. */
  protected notify(isRevision = true): void {
    if (isRevision) this.#revision++;
    for (const listener of this.#listeners) listener();
  }
}

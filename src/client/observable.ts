type Listener<State> = (state: State, before: State) => void;

/** A value that changes. React can read it with `useSyncExternalStore`. */
export interface Observable<State> {
  getState(): State;
  getInitialState(): State;
  /** Returns how to stop. */
  subscribe(listener: Listener<State>): () => void;
}

export interface Settable<State> extends Observable<State> {
  setState(change: Partial<State>): void;
}

export function observable<State>(initial: State): Settable<State> {
  const listeners = new Set<Listener<State>>();
  let state = initial;
  return {
    getState: () => state,
    getInitialState: () => initial,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    setState(change) {
      const before = state;
      state = { ...state, ...change };
      for (const listener of listeners) listener(state, before);
    },
  };
}

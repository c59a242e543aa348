import { createStore } from 'zustand/vanilla';

/** A value that changes. React can read it with `useSyncExternalStore`. */
export interface Observable<State> {
  getState(): State;
  getInitialState(): State;
  /** Returns how to stop. */
  subscribe(listener: (state: State, before: State) => void): () => void;
}

export interface Settable<State> extends Observable<State> {
  setState(change: Partial<State>): void;
}

export function observable<State>(initial: State): Settable<State> {
  return createStore(() => initial);
}

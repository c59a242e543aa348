/** What a piece of work gave, or what it threw. */
export interface Attempted<Value> {
  readonly value?: Value;
  readonly error?: unknown;
}

export function attempt<Value>(work: () => Value): Attempted<Value> {
  try {
    return { value: work() };
  } catch (error) {
    return { error };
  }
}

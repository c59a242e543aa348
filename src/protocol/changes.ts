/** The value now at a path of keys. Without a value, what was there is gone. */
export type Change = readonly [path: readonly string[], value?: unknown];

type Parent = Record<string, unknown>;

const isParent = (value: unknown): value is Parent => typeof value === 'object' && value !== null;

/** What turns one JSON value into another. */
export function changesBetween(
  before: unknown,
  after: unknown,
  ofChild: (before: unknown, after: unknown) => Change[] = changesBetween,
): Change[] {
  if (before === after) return [];
  const whole: Change[] = [after === undefined ? [[]] : [[], after]];
  if (!isParent(before) || !isParent(after)) return whole;
  const isList = Array.isArray(after);
  if (isList !== Array.isArray(before) || (isList && after.length < Number(before.length)))
    return whole;
  const keys = isList ? Object.keys(after) : Object.keys({ ...before, ...after });
  const changes: Change[] = [];
  for (const key of keys)
    for (const [path, ...value] of ofChild(before[key], after[key]))
      changes.push([[key, ...path], ...value]);
  // In a list that has shifted, everything differs.
  const mayBeLonger = isList && changes.length > keys.length;
  return mayBeLonger && JSON.stringify(changes).length > JSON.stringify(after).length
    ? whole
    : changes;
}

function changed(before: unknown, [[key, ...path], value]: Change): unknown {
  if (key === undefined) return value;
  const parent = before as Parent;
  const child = changed(parent[key], [path, value]);
  if (Array.isArray(parent)) return parent.toSpliced(Number(key), 1, child);
  const { [key]: _, ...rest } = parent;
  return child === undefined ? rest : { ...parent, [key]: child };
}

/** `before` stays as it is, and shares with the result all that has not changed. */
export function withChanges<Value>(before: Value, changes: readonly Change[]): Value {
  return changes.reduce<unknown>(changed, before) as Value;
}

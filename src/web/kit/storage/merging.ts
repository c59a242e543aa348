/** JSON with its keys in order, so that equal values have equal texts. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** Both, the higher `rank` first. A tie is broken the same way whichever of them is given first. */
export function ranked<T>(a: T, b: T, rank: (value: T) => number = () => 0): [T, T] {
  const lead = rank(a) - rank(b);
  return lead > 0 || (lead === 0 && canonical(a) >= canonical(b)) ? [a, b] : [b, a];
}

/** FNV-1a. */
export function digestOf(text: string): number {
  let digest = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    digest = Math.imul(digest ^ text.charCodeAt(index), 0x01000193);
  return digest;
}

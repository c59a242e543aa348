/** A seeded source of 32-bit integers: a Weyl sequence through an avalanching mixer. */
export function randomIntegers(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return mixed ^ (mixed >>> 15);
  };
}

/** A seeded stand-in for `Math.random`. */
export function randomFractions(seed: number): () => number {
  const next = randomIntegers(seed);
  return () => (next() >>> 0) / 2 ** 32;
}

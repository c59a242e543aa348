const SYMBOLS: Readonly<Record<number, string>> = {
  1: '!',
  2: '?',
  3: '!!',
  4: '??',
  5: '!?',
  6: '?!',
  7: '□',
  10: '=',
  13: '∞',
  14: '+=',
  15: '=+',
  16: '±',
  17: '∓',
  18: '+−',
  19: '−+',
  201: '▦',
};

/** A glyph without a symbol here is shown as PGN writes it. */
export function glyphSymbol(nag: number): string {
  return SYMBOLS[nag] ?? `$${nag}`;
}

import type { GameRecord, Token } from './record.ts';

const NO_POINTS = /^\s*0\s*[\p{Pd}−:]\s*0\s*$/u;

/** The `Result` tag that some tournament programs write when neither player came. */
export function isDoubleForfeit({ tags }: GameRecord): boolean {
  return NO_POINTS.test(tags.get('Result')?.value ?? '');
}

/** Without the "0-0" that closes such a game, which would read as castling. */
export function withoutForfeitMark(tokens: readonly Token[]): readonly Token[] {
  const moves = tokens.filter(({ kind }) => kind === 'word' || kind === 'number');
  // "0:0" and "0 - 0" are cut into several tokens.
  for (const count of [1, 2, 3]) {
    const mark = moves.slice(-count);
    if (NO_POINTS.test(mark.map((token) => ('text' in token ? token.text : '')).join('')))
      return tokens.filter((token) => !mark.includes(token));
  }
  return tokens;
}

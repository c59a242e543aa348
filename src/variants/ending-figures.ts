/** King and army, to move, against a bare king. `npm run endings` finds them, from the tables. */
export interface EndingFigures {
  /** The letters of the men other than the king. */
  readonly army: string;
  /** Like men are told apart in these counts, which changes no share. */
  readonly legal: number;
  readonly won: number;
  /** In moves; 0 if none is won. */
  readonly longest: number;
  /** The position string of a win that takes so long. */
  readonly hardest?: string;
}

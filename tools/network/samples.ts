// A sample is a position: these fields, the rows that are on in it, and then its cases.
// Shares are out of `WHOLE`.
export const LENGTH = 0;
export const PHASE = 1;
export const SCALE_AHEAD = 2;
export const SCALE_BEHIND = 3;
export const FIRST_CASE = 4;
export const ROWS = 5;
// A case is the position itself for the value, and one of its moves for the policy.
export const TARGET = 0;
export const CASE_LENGTH = 1;
export const CASE_ROWS = 2;

export const WHOLE = 2 ** 15;
export const LONGEST_SAMPLE = 4096;

/** What a network learns from, packed one after another. */
export class Samples {
  words = new Uint16Array(2 ** 16);
  readonly starts: number[] = [];
  private start = 0;
  private end = 0;
  private caseStart = 0;

  /** The scales are the shares of a lead that are kept, by the side to move and by its opponent. */
  open(phase: number, scaleAhead = 1, scaleBehind = 1): void {
    if (this.end + LONGEST_SAMPLE > this.words.length) {
      const grown = new Uint16Array(2 * this.words.length);
      grown.set(this.words);
      this.words = grown;
    }
    this.start = this.end;
    this.starts.push(this.start);
    this.words[this.start + PHASE] = WHOLE * phase;
    this.words[this.start + SCALE_AHEAD] = WHOLE * scaleAhead;
    this.words[this.start + SCALE_BEHIND] = WHOLE * scaleBehind;
    this.end += ROWS;
  }

  addRow(row: number): void {
    this.words[this.end++] = row;
  }

  /** The rows that follow are this case's alone. */
  openCase(target: number): void {
    this.caseStart = this.end;
    this.words[this.start + FIRST_CASE] ||= this.end - this.start;
    this.words[this.end + TARGET] = Math.round(WHOLE * target);
    this.end += CASE_ROWS;
  }

  closeCase(): void {
    this.words[this.caseStart + CASE_LENGTH] = this.end - this.caseStart;
    this.words[this.start + LENGTH] = this.end - this.start;
  }
}

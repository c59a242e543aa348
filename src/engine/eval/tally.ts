/** The running sum of an evaluation. The tuner puts in its place one that records the counts. */
export class Tally {
  opening = 0;
  ending = 0;

  constructor(private readonly weights: Int16Array) {}

  clear(): void {
    this.opening = 0;
    this.ending = 0;
  }

  add(feature: number, count: number): void {
    this.opening += Math.imul(this.weights[2 * feature], count);
    this.ending += Math.imul(this.weights[2 * feature + 1], count);
  }

  /** Makes everything added so far count for the other side. */
  switchSides(): void {
    this.opening = 0 - this.opening;
    this.ending = 0 - this.ending;
  }
}

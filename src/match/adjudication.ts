import type { Score } from '../engine/types.ts';
import { opposite, type Side } from '../rules/piece.ts';

export const DEFAULT_DECISIVE_CP = 350;
const DECISIVE_PLIES = 8;
const LEVEL_CP = 10;
const LEVEL_PLIES = 40;
const LEVEL_FROM_PLY = 120;

/** Ends games on which both engines agree. It is told each score in turn, as its mover gave it. */
export class Adjudicator {
  private plies = 0;
  private leader: Side | undefined;
  private decisiveRun = 0;
  private levelRun = 0;

  constructor(private readonly decisiveCp: number) {}

  /** The verdict, once there is one. */
  hear(mover: Side, score: Score | undefined): { winner: Side | undefined } | undefined {
    const cp = score && ('cp' in score ? score.cp : score.mate > 0 ? Infinity : -Infinity);
    const leader =
      cp === undefined || Math.abs(cp) < this.decisiveCp
        ? undefined
        : cp > 0
          ? mover
          : opposite(mover);
    this.decisiveRun = leader === undefined ? 0 : leader === this.leader ? this.decisiveRun + 1 : 1;
    this.leader = leader;
    this.levelRun = cp !== undefined && Math.abs(cp) <= LEVEL_CP ? this.levelRun + 1 : 0;
    this.plies++;
    if (this.decisiveRun >= DECISIVE_PLIES) return { winner: leader };
    return this.levelRun >= LEVEL_PLIES && this.plies >= LEVEL_FROM_PLY
      ? { winner: undefined }
      : undefined;
  }
}

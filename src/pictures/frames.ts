import { type DiagramOptions, diagramSvg } from '../diagram/diagram.ts';
import type { Game } from '../game/game.ts';
import { gameResult } from '../game/pgn/ending.ts';
import { Snapshot } from '../game/snapshot.ts';
import { gameTitle } from '../game/title.ts';
import type { Frame } from './animation.ts';

export const GIF_SCALE = 1;
export const MOVE_MS = 1000;
const LAST_POSITION_MS = 3000;
/** It shows nothing, and gives the first frame the height of the others. */
const NO_CAPTION = '\u200b';

export interface FrameOptions extends DiagramOptions {
  /** The numbers of the first and the last move to show. */
  readonly from?: number;
  readonly to?: number;
  /** For how many milliseconds each position stands. */
  readonly delay?: number;
}

/** The positions of a game's main line, under the players' names. None if it lacks the moves asked for. */
export function framesOf(game: Game, options: FrameOptions): Frame[] {
  const { from = 0, to = Infinity, delay = MOVE_MS, title = gameTitle(game) } = options;
  const draw = (
    snapshot: Snapshot,
    caption: string,
    lastMove?: DiagramOptions['lastMove'],
  ): string => diagramSvg(snapshot, { ...options, title, lastMove, notes: [caption] });
  const line = game.mainline();
  const svgs: string[] = [];
  let before = Snapshot.fromFen(game.rules, game.startFen);
  for (const { move, ply } of line) {
    const { moveNumber, turn } = before;
    if (moveNumber > to) break;
    const after = before.after(move);
    if (moveNumber >= from) {
      if (svgs.length === 0) svgs.push(draw(before, NO_CAPTION));
      const result = ply === line.length ? gameResult(game).replace('*', '') : '';
      svgs.push(
        draw(after, `${moveNumber}${turn === 'white' ? '.' : '…'} ${move.san} ${result}`, move),
      );
    }
    before = after;
  }
  if (line.length === 0) svgs.push(draw(before, NO_CAPTION));
  const lastMs = Math.max(delay, LAST_POSITION_MS);
  return svgs.map((svg, index) => ({ svg, ms: index === svgs.length - 1 ? lastMs : delay }));
}

import type { Position } from '../../rules/position.ts';
import { wdlOf } from '../score-curve.ts';
import type { Score, SearchReport } from '../types.ts';

function writeScore(score: Score, wdlIn: Position | undefined): string {
  const text = 'cp' in score ? `cp ${score.cp}` : `mate ${score.mate}`;
  return wdlIn ? `${text} wdl ${wdlOf(wdlIn, score).join(' ')}` : text;
}

/** Given the position, it adds the chances of a win, a draw and a loss. */
export function writeInfo(
  { depth, selectiveDepth, nodes, timeMs, lines }: SearchReport,
  wdlIn?: Position,
): string[] {
  const speed = Math.round((1000 * nodes) / Math.max(1, timeMs));
  return lines.map(
    ({ score, moves }, index) =>
      `info depth ${depth} seldepth ${selectiveDepth} multipv ${index + 1} score ${writeScore(score, wdlIn)} ` +
      `nodes ${nodes} nps ${speed} time ${timeMs} pv ${moves.join(' ')}`,
  );
}

export function writeError(error: unknown): string {
  return `info string error: ${error instanceof Error ? error.message : error}`;
}

/** The score in any engine's `info` line, if it gives one for its best line. */
export function parseInfoScore(line: string): Score | undefined {
  const match = /^info .*\bscore (cp|mate) (-?\d+)/.exec(line);
  if (!match || /^info string|\bmultipv (?!1\b)/.test(line)) return undefined;
  return match[1] === 'cp' ? { cp: Number(match[2]) } : { mate: Number(match[2]) };
}

import { useEffect, useState } from 'react';
import type { SearchReport } from '../../../engine/types.ts';
import type { Game } from '../../../game/game.ts';
import { type GameNode, pathTo } from '../../../game/tree.ts';
import { sharedEngine } from '../../shared/engine/shared-engine.ts';

/** A forgotten tab should not drain a battery, so the search rests unless asked for more. */
const THINK_MS = 15_000;

interface Finding {
  readonly node: GameNode;
  readonly report?: SearchReport;
  readonly resting?: boolean;
  readonly error?: unknown;
}

export interface LiveEngine extends Omit<Finding, 'node'> {
  /** Searches the current position without a limit. */
  readonly goDeeper: () => void;
}

/** Keeps the engine searching the game's current position for `lines` lines; with none, it stops. */
export function useLiveEngine(game: Game, lines: number): LiveEngine {
  const node = game.current;
  const [finding, setFinding] = useState<Finding>();
  const [deepNode, setDeepNode] = useState<GameNode>();
  const unlimited = deepNode === node;

  useEffect(() => {
    if (lines === 0) return;
    const controller = new AbortController();
    const { signal } = controller;
    const note = ({ report, ...rest }: Omit<Finding, 'node'>): void => {
      if (signal.aborted) return;
      setFinding((earlier) => {
        // A search that starts over has nothing new to say until it is as deep as the last.
        const kept = unlimited && earlier?.node === node ? earlier.report : undefined;
        const isBehind =
          kept && report && kept.lines.length === report.lines.length && kept.depth > report.depth;
        return { node, report: isBehind ? kept : report, ...rest };
      });
    };
    const request = {
      variant: game.rules,
      fen: game.startFen,
      moves: pathTo(node).map(({ move }) => move.uci),
      multiPv: lines,
      moveTimeMs: unlimited ? undefined : THINK_MS,
    };
    sharedEngine()
      .search(request, { signal, onReport: (report) => note({ report }) })
      .then(
        (report) => note({ report, resting: !unlimited }),
        (error) => note({ error }),
      );
    return () => controller.abort();
  }, [game, node, lines, unlimited]);

  const current = lines > 0 && finding?.node === node ? finding : undefined;
  return { ...current, goDeeper: () => setDeepNode(node) };
}

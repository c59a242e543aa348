import { useEffect, useMemo, useState } from 'react';
import { useHost, useWords } from '../host/host.ts';
import { describeMove } from '../host/wording.ts';
import { motionsBetween } from '../model/motions.ts';
import { type PlayedMove, playedMove } from '../model/played.ts';
import { plyOf } from '../model/selection.ts';
import type { ViewModel } from '../model/view-model.ts';
import type { BoardProps } from '../props.ts';
import { useByValue } from './use-by-value.ts';
import { useLatest } from './use-latest.ts';
import type { ShownPosition } from './use-position.ts';

export interface RecentMoves extends Pick<ViewModel, 'motions' | 'attention'> {
  /** To be marked: the last move, after the reply that a premove has overtaken. */
  readonly played: readonly PlayedMove[];
  /** Those of them to be named, which the user's own premove need not be. */
  readonly named: readonly PlayedMove[];
  readonly replay: (move: PlayedMove) => void;
  /** The user has moved, by hand or by a premove. */
  readonly onOwnMove: (isPremove: boolean) => void;
}

/** What has just happened on the board, kept in sight until the user has moved by hand. */
export function useRecentMoves(position: ShownPosition, props: BoardProps): RecentMoves {
  const { reducedMotion, announce } = useHost();
  const words = useWords();
  const { snapshot, before } = position;
  const { given } = useByValue({ given: props.lastMove });
  const last = useMemo(
    () => given && playedMove(given, snapshot, before),
    [given, snapshot, before],
  );
  const [overtaken, setOvertaken] = useState<{ move: PlayedMove; ply: number }>();
  const [again, setAgain] = useState<{ move: PlayedMove; position: ShownPosition }>();

  const replay = (move: PlayedMove): void => setAgain({ move, position });
  const [seenReplay, setSeenReplay] = useState(props.replay);
  if (seenReplay !== props.replay) {
    setSeenReplay(props.replay);
    if (last) replay(last);
  }

  const latest = useLatest({ last, words, announce });
  useEffect(() => {
    const now = latest.current;
    if (position.before && now.last)
      now.announce(describeMove(now.words, now.last, position.snapshot));
  }, [position, latest]);

  const shown = useMemo(() => {
    const age = overtaken ? plyOf(snapshot) - overtaken.ply : 0;
    // It outlasts the premove and the answer to that, which a computer gives at once.
    const missed = overtaken && last && (age === 1 || age === 2) ? [overtaken.move] : [];
    const played = last ? [...missed, last] : [];
    return { played, named: missed.length > 0 && age === 1 ? missed : played };
  }, [snapshot, last, overtaken]);

  const replayed = again?.position === position ? again : undefined;
  const motions = useMemo(() => {
    if (reducedMotion) return [];
    if (!replayed) return before ? motionsBetween(before, snapshot) : [];
    const { from, to, piece } = replayed.move;
    return snapshot.pieces.get(to)?.side === piece.side ? [{ from, to }] : [];
  }, [before, snapshot, replayed, reducedMotion]);
  const attention = useMemo(() => {
    const move = replayed?.move ?? shown.named.at(-1);
    return move && { cell: move.to };
  }, [replayed, shown]);

  return {
    ...shown,
    motions,
    attention,
    replay,
    onOwnMove: (isPremove) =>
      setOvertaken(isPremove && last ? { move: last, ply: plyOf(snapshot) } : undefined),
  };
}

import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { diagramSvg } from '../../../diagram/diagram.ts';
import { Game } from '../../../game/game.ts';
import type { WallBoard } from '../../../protocol/club/messages.ts';
import type { Pairing, Tournament } from '../../../protocol/club/tournament.ts';
import type { Side } from '../../../rules/piece.ts';
import type { VariantId } from '../../../rules/variant.ts';
import { VARIANTS } from '../../../variants/built-in.ts';
import { ClockFace } from '../../shared/game/ClockFace.tsx';
import { useLink } from '../../shared/online/link/shared-link.ts';
import { shownClock } from '../../shared/online/shown-clock.ts';
import { svgDataUrl } from '../../shared/share/send/svg-image.ts';
import { SCORE_MARKS } from './describe.ts';
import { useText } from './texts/en.ts';
import { useWall } from './use-wall.ts';
import styles from './Wall.module.css';

/** The share of a tile's width that its two names add to its height. */
const NAMES_SHARE = 0.25;
const NARROWEST = 150;

function levelsAcross(variant: VariantId): number {
  return Math.ceil(Math.sqrt(VARIANTS[variant].levels));
}

/** The count of columns at which all boards fit and are largest, unless they would be too small. */
function columnsFor(count: number, variant: VariantId, { width, height }: DOMRectReadOnly): number {
  const across = levelsAcross(variant);
  const tallness = Math.ceil(VARIANTS[variant].levels / across) / across + NAMES_SHARE;
  const sizeAt = (columns: number): number =>
    Math.min(width / columns, height / Math.ceil(count / columns) / tallness);
  const most = Math.max(1, Math.min(count, Math.floor(width / NARROWEST)));
  let best = most;
  for (let columns = most; columns > 0; columns--)
    if (sizeAt(columns) >= sizeAt(best)) best = columns;
  return best;
}

function pictureOf(variant: VariantId, moves: readonly string[] = []): string {
  const game = new Game(variant);
  for (const move of moves) game.play(move);
  const options = {
    columns: levelsAcross(variant),
    coordinates: false,
    lastMove: game.current.move,
  };
  return svgDataUrl(diagramSvg(game.snapshot(), options));
}

interface TileProps {
  readonly tournament: Tournament;
  readonly pairing: Pairing;
  readonly number: number;
  readonly board: WallBoard | undefined;
}

function Tile({ tournament, pairing, number, board }: TileProps): ReactNode {
  const t = useText();
  const { variant } = tournament.settings;
  const { gameId, score } = pairing;
  const picture = useMemo(() => pictureOf(variant, board?.moves), [variant, board]);
  const clock = shownClock(board?.clock, useLink());
  const bar = (side: Side): ReactNode => (
    <div className={styles.player} data-side={side}>
      <bdi>{tournament.entrants[pairing[side]].name}</bdi>
      {clock && !score && <ClockFace clock={clock} side={side} />}
    </div>
  );
  return (
    <a href={`#/online/${gameId}`} className={styles.tile}>
      {bar('white')}
      <img src={picture} alt={t('wall.board', { number, count: board?.moves.length ?? 0 })} />
      {score && <strong className={styles.score}>{SCORE_MARKS[score]}</strong>}
      {bar('black')}
    </a>
  );
}

export function WallBoards({ tournament }: { readonly tournament: Tournament }): ReactNode {
  const boards = useWall(tournament);
  const { pairings } = tournament.rounds[tournament.rounds.length - 1];
  const count = pairings.filter(({ gameId }) => gameId).length;
  const { variant } = tournament.settings;
  const ref = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(1);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setColumns(columnsFor(count, variant, contentRect)),
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [count, variant]);
  return (
    <div
      ref={ref}
      className={styles.boards}
      style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
    >
      {pairings.map(
        (pairing, index) =>
          pairing.gameId && (
            <Tile
              key={pairing.gameId}
              tournament={tournament}
              pairing={pairing}
              number={index + 1}
              board={boards[pairing.gameId]}
            />
          ),
      )}
    </div>
  );
}

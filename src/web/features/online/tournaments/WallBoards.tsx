import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { diagramSvg } from '../../../../diagram/diagram.ts';
import { Game } from '../../../../game/game.ts';
import type { WallBoard } from '../../../../protocol/club/messages.ts';
import type { Pairing, Tournament } from '../../../../protocol/club/tournament.ts';
import type { Side } from '../../../../rules/piece.ts';
import type { VariantId } from '../../../../rules/variant.ts';
import { ClockFace } from '../../../shared/game/ClockFace.tsx';
import { svgDataUrl } from '../../../shared/share/send/svg-image.ts';
import { shownClock } from '../game/shown-clock.ts';
import { useLink } from '../link/shared-link.ts';
import { SCORE_MARKS } from './describe.ts';
import { useText } from './texts/index.ts';
import { useWall } from './use-wall.ts';
import styles from './Wall.module.css';

/** A board with its two names is about this much taller than wide. */
const TALLNESS = 1.35;
const NARROWEST = 150;

/** The count of columns at which all boards fit and are largest, unless they would be too small. */
function columnsFor(count: number, width: number, height: number): number {
  const sizeAt = (columns: number): number =>
    Math.min(width / columns, height / Math.ceil(count / columns) / TALLNESS);
  const most = Math.max(1, Math.min(count, Math.floor(width / NARROWEST)));
  let best = most;
  for (let columns = most; columns > 0; columns--)
    if (sizeAt(columns) >= sizeAt(best)) best = columns;
  return best;
}

function pictureOf(variant: VariantId, moves: readonly string[] = []): string {
  const game = new Game(variant);
  for (const move of moves) game.play(move);
  const columns = Math.ceil(Math.sqrt(game.rules.levels));
  const options = { columns, coordinates: false, lastMove: game.current.move };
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
      {bar('black')}
      <img src={picture} alt={t('wall.board', { number, count: board?.moves.length ?? 0 })} />
      {score && <strong className={styles.score}>{SCORE_MARKS[score]}</strong>}
      {bar('white')}
    </a>
  );
}

export function WallBoards({ tournament }: { readonly tournament: Tournament }): ReactNode {
  const boards = useWall(tournament);
  const { pairings } = tournament.rounds[tournament.rounds.length - 1];
  const count = pairings.filter(({ gameId }) => gameId).length;
  const ref = useRef<HTMLDivElement>(null);
  const [columns, setColumns] = useState(1);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setColumns(columnsFor(count, contentRect.width, contentRect.height)),
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [count]);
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

import type { ReactNode } from 'react';
import type { Clock } from '../../../../game/clock.ts';
import { seatOfSide, turnOf } from '../../../../protocol/record.ts';
import type { Side } from '../../../../rules/piece.ts';
import { PlayerBar } from '../../../shared/game/PlayerBar.tsx';
import { useLink } from '../link/shared-link.ts';
import { useText } from '../texts/index.ts';
import styles from './Game.module.css';
import type { Table } from './table.ts';
import type { ShownGame } from './use-shown-game.ts';

interface OnlinePlayerProps {
  readonly table: Table;
  readonly shown: ShownGame;
  readonly side: Side;
}

function inLocalTime(clock: Clock | undefined, offset: number): Clock | undefined {
  if (!clock?.running) return clock;
  return { ...clock, running: { ...clock.running, since: clock.running.since + offset } };
}

export function OnlinePlayer({ table, shown, side }: OnlinePlayerProps): ReactNode {
  const t = useText();
  const { timeOffset } = useLink();
  const { record, presence } = table;
  const seat = seatOfSide(record, side);
  const here = presence?.[seat].here;
  const playing = record.status === 'playing';
  return (
    <PlayerBar
      side={side}
      name={record.names[seat] ?? ''}
      node={shown.game.current}
      snapshot={shown.snapshot}
      active={playing && shown.latest && turnOf(record) === side}
      clock={inLocalTime(record.clock, timeOffset)}
      own={side === table.side}
    >
      {here && (
        <span
          role="img"
          aria-label={t('game.connected')}
          title={t('game.connected')}
          className={styles.dot}
        />
      )}
      {here === false && playing && <span className={styles.away}>{t('game.away')}</span>}
    </PlayerBar>
  );
}

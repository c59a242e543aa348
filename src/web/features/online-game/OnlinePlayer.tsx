import type { ReactNode } from 'react';
import { seatOfSide, turnOf } from '../../../protocol/record.ts';
import type { Side } from '../../../rules/piece.ts';
import { PlayerBar } from '../../shared/game/PlayerBar.tsx';
import { PlayerMarks } from '../../shared/online/club/PlayerMarks.tsx';
import { describePlayer } from '../../shared/online/describe.ts';
import { sharedLink, useLink } from '../../shared/online/link/shared-link.ts';
import { shownClock } from '../../shared/online/shown-clock.ts';
import styles from './Game.module.css';
import { clockWithLeave } from './leave.ts';
import type { Table } from './table.ts';
import { useText } from './texts/en.ts';
import type { ShownGame } from './use-shown-game.ts';

interface OnlinePlayerProps {
  readonly table: Table;
  readonly shown: ShownGame;
  readonly side: Side;
}

export function OnlinePlayer({ table, shown, side }: OnlinePlayerProps): ReactNode {
  const t = useText();
  const link = useLink();
  const { record, presence } = table;
  const seat = seatOfSide(record, side);
  const here = presence?.[seat].here;
  const playing = record.status === 'playing';
  return (
    <PlayerBar
      side={side}
      name={describePlayer(record.names[seat] ?? '', record.badges?.[seat])}
      node={shown.game.current}
      snapshot={shown.snapshot}
      active={playing && shown.latest && turnOf(record) === side}
      clock={shownClock(clockWithLeave(record, table.leave, sharedLink().now()), link)}
      own={side === table.side}
    >
      <PlayerMarks gameId={table.id} record={record} side={side} />
      {here && (
        <span
          role="img"
          aria-label={t('game.connected')}
          title={t('game.connected')}
          className={styles.dot}
        />
      )}
      {here === false && playing && record.challenge.timing.kind !== 'days' && (
        <span className={styles.away}>{t('game.away')}</span>
      )}
    </PlayerBar>
  );
}

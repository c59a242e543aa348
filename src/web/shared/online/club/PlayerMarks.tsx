import { BadgeCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { type GameRecord, seatOfSide } from '../../../../protocol/record.ts';
import type { Side } from '../../../../rules/piece.ts';
import styles from './club.module.css';
import { useTopic } from './hooks.ts';
import { profilePath } from './parts.tsx';
import { useText } from './texts/en.ts';

export function RatingChange({ change }: { readonly change: number | undefined }): ReactNode {
  return (
    change !== undefined && (
      <span className={styles.change} data-sign={Math.sign(change)}>
        {['−', '±', '+'][Math.sign(change) + 1] + Math.abs(change)}
      </span>
    )
  );
}

function ChangeInGame({ gameId, side }: Omit<PlayerMarksProps, 'record'>): ReactNode {
  return <RatingChange change={useTopic(`rating-changes/${gameId}`).data?.[side]} />;
}

interface PlayerMarksProps {
  readonly gameId: string;
  readonly record: GameRecord;
  readonly side: Side;
}

/** Beside a name at the board: the sign of an account, and what the game did to its rating. */
export function PlayerMarks({ gameId, record, side }: PlayerMarksProps): ReactNode {
  const t = useText();
  const seat = seatOfSide(record, side);
  const name = record.names[seat];
  if (!name || !record.badges?.[seat]?.account) return null;
  const label = t('profileOf', { name });
  return (
    <>
      <a href={`#${profilePath(name)}`} aria-label={label} title={label} className={styles.account}>
        <BadgeCheck aria-hidden size={16} />
      </a>
      {record.challenge.rated && record.result && <ChangeInGame gameId={gameId} side={side} />}
    </>
  );
}

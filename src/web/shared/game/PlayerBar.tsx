import type { ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import type { Clock } from '../../../game/clock.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import type { GameNode } from '../../../game/tree.ts';
import { opposite, type Side } from '../../../rules/piece.ts';
import { ownName } from '../../../rules/variant.ts';
import { ClockFace } from './ClockFace.tsx';
import { capturesBy, materialLead } from './material.ts';
import styles from './PlayerBar.module.css';
import { useText } from './texts/en.ts';

interface MaterialProps {
  readonly side: Side;
  /** The position on the board. */
  readonly node: GameNode;
  readonly snapshot: Snapshot;
}

function Material({ side, node, snapshot }: MaterialProps): ReactNode {
  const t = useText();
  const captures = capturesBy(snapshot.variant, side, node);
  const lead = materialLead(side, snapshot);
  const pieces = captures
    .map(
      ({ role, count }) =>
        `${count} × ${ownName(snapshot.variant, role) ?? t(`common.role.${role}`)}`,
    )
    .join(', ');
  return (
    <div className={styles.material}>
      {captures.length > 0 && (
        <span role="img" aria-label={t('captured', { pieces })} className={styles.captures}>
          {captures.map(({ role, count }) => (
            <span key={role}>
              <img src={pieceDataUrl({ side: opposite(side), role }, snapshot.variant)} alt="" />
              {count > 1 && count}
            </span>
          ))}
        </span>
      )}
      {lead > 0 && <strong title={t('lead')}>+{lead}</strong>}
    </div>
  );
}

interface PlayerBarProps extends MaterialProps {
  readonly name: string;
  /** In place of the side's king. */
  readonly avatar?: ReactNode;
  /** It is this player's turn. */
  readonly active?: boolean;
  readonly clock?: Clock;
  /** The player is the user, who is warned when time gets short. */
  readonly own?: boolean;
  /** Shown after the name: a connection dot, say. */
  readonly children?: ReactNode;
}

export function PlayerBar({
  name,
  avatar,
  active,
  clock,
  own,
  children,
  ...position
}: PlayerBarProps): ReactNode {
  const t = useText();
  const { side } = position;
  return (
    <div className={styles.bar} data-player={side} data-active={active}>
      <span role="img" aria-label={t(`common.side.${side}`)} className={styles.avatar}>
        {avatar || <img src={pieceDataUrl({ side, role: 'king' })} alt="" />}
      </span>
      <div className={styles.player}>
        <bdi className={styles.name}>{name}</bdi>
        {active && <span className="visually-hidden">{t('toMove')}</span>}
        {children}
        <Material {...position} />
      </div>
      {clock && <ClockFace clock={clock} side={side} warn={own} />}
    </div>
  );
}

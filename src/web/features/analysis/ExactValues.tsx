import { type ReactNode, useMemo } from 'react';
import { writePositionQuery } from '../../../game/link.ts';
import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { displayMove } from '../../../notation/cells.ts';
import { opposite } from '../../../rules/piece.ts';
import type { ExactMove, Probe } from '../../../tables/probe.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { hasTable } from '../../shared/endings/has-table.ts';
import { TableWait } from '../../shared/endings/TableWait.tsx';
import { useEndingsText } from '../../shared/endings/texts/en.ts';
import { useProbe } from '../../shared/endings/use-tables.ts';
import styles from './ExactValues.module.css';

interface ExactValuesProps {
  readonly snapshot: Snapshot;
  readonly onPlay: (moves: readonly Move[]) => void;
}

/** Moves come best first, so those of one value stand together. */
function byValue(moves: readonly ExactMove[]): ExactMove[][] {
  const keyOf = ({ result, mateIn }: ExactMove): string => `${result} ${mateIn}`;
  return [...new Set(moves.map(keyOf))].map((key) => moves.filter((move) => keyOf(move) === key));
}

function Values({ probe, snapshot, onPlay }: ExactValuesProps & { probe: Probe }): ReactNode {
  const t = useEndingsText();
  const { result, mateIn, moves } = probe;
  const winner = result === 'win' ? snapshot.turn : opposite(snapshot.turn);
  const practice = `/endings?${writePositionQuery(snapshot.variant, snapshot.fen())}`;
  return (
    <>
      <div className={styles.head}>
        <strong>{mateIn === null ? t('drawn') : t(`mates.${winner}`, { count: mateIn })}</strong>
        {result === 'win' && (
          <LinkButton size="small" to={practice}>
            {t('practise')}
          </LinkButton>
        )}
      </div>
      <dl className={styles.values}>
        {byValue(moves).map((group) => (
          <div key={group[0].move} data-result={group[0].result}>
            <dt>{t(group[0].result, { count: group[0].mateIn ?? 0 })}</dt>
            <dd>
              {group.map(({ move, san }) => (
                <button key={move} type="button" onClick={() => onPlay([snapshot.parseMove(move)])}>
                  {displayMove(san)}
                </button>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** What each move is worth, where an endgame table knows. */
export default function ExactValues(props: ExactValuesProps): ReactNode {
  const { snapshot } = props;
  const t = useEndingsText();
  const isKnown = useMemo(() => hasTable(snapshot), [snapshot]);
  const answer = useProbe(isKnown ? snapshot : undefined);
  if (!isKnown) return null;
  return (
    <Card className={styles.card} aria-label={t('title')} aria-busy={!answer.value}>
      {answer.value ? <Values {...props} probe={answer.value} /> : <TableWait {...answer} />}
    </Card>
  );
}

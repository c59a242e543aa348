import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TournamentView } from '../../../protocol/club/tournament.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Select } from '../../kit/ui/fields.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { Table } from '../../shared/online/club/parts.tsx';
import { SCORE_MARKS } from './describe.ts';
import { ScoreDialog } from './organiser.tsx';
import { useText } from './texts/en.ts';
import styles from './tournaments.module.css';

/** The boards of one round: the latest, until another is chosen. */
export function PairingsCard({ tournament }: { readonly tournament: TournamentView }): ReactNode {
  const t = useText();
  const { rounds, entrants, you } = tournament;
  const [chosen, setChosen] = useState<number>();
  const [scoring, setScoring] = useState<{ round: number; board: number }>();
  const round = chosen ?? rounds.length;
  const { pairings, bye } = rounds[round - 1];
  const nameOf = (entrant: number): ReactNode => (
    <td className={styles.opponent}>
      <div className={styles.entrant}>{entrants[entrant].name}</div>
    </td>
  );
  return (
    <Card title={t('table.pairings')}>
      <Select
        label={t('table.shownRound')}
        hideLabel
        options={rounds.map((_, at) => ({
          value: at + 1,
          label: t('table.round', { round: at + 1 }),
        }))}
        value={round}
        onChange={(number) => setChosen(number === rounds.length ? undefined : number)}
      />
      <Table label={t('table.pairings')}>
        <thead>
          <tr>
            <th>#</th>
            <th>{t('common.side.white')}</th>
            <th>{t('table.result')}</th>
            <th>{t('common.side.black')}</th>
            {you.organiser && <td />}
          </tr>
        </thead>
        <tbody>
          {pairings.map(({ white, black, gameId, score, corrected }, index) => (
            <tr key={white} data-own={white === you.entrant || black === you.entrant}>
              <td>{index + 1}</td>
              {nameOf(white)}
              <td>
                <a href={gameId && `#/online/${gameId}`} className={styles.outing}>
                  {score ? SCORE_MARKS[score] : t('table.watch')}
                </a>
                {corrected && <small className={styles.corrected}>{t('table.corrected')}</small>}
              </td>
              {nameOf(black)}
              {you.organiser && (
                <td className={styles.tool}>
                  <Button
                    icon={Pencil}
                    size="small"
                    label={t('orders.score', { board: index + 1 })}
                    onClick={() => setScoring({ round, board: index + 1 })}
                  />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </Table>
      {bye !== undefined && (
        <p className="muted">{t('table.rests', { name: entrants[bye].name })}</p>
      )}
      {scoring && (
        <ScoreDialog tournament={tournament} {...scoring} onClose={() => setScoring(undefined)} />
      )}
    </Card>
  );
}

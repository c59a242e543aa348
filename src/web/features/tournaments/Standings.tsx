import { UserCog } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  type Outing,
  type Standing,
  standingsOf,
  TIE_BREAKS,
} from '../../../protocol/club/standings.ts';
import type { TournamentView } from '../../../protocol/club/tournament.ts';
import { Button } from '../../kit/ui/Button.tsx';
import club from '../../shared/online/club/club.module.css';
import { PlayerName, Table } from '../../shared/online/club/parts.tsx';
import { describePoints, describeTieBreak } from './describe.ts';
import { useText } from './texts/en.ts';
import styles from './tournaments.module.css';

interface StandingsProps {
  readonly tournament: TournamentView;
  /** Every game, in place of the tie-breaks. */
  readonly cross?: boolean;
  readonly onManage?: (entrant: number) => void;
}

interface Column {
  readonly key: string | number;
  readonly heading: ReactNode;
  cellOf(standing: Standing): ReactNode;
}

function markOf({ kind, points }: Outing): string {
  if (kind === 'playing') return '*';
  if (kind === 'forfeit') return points > 0 ? '+' : '–';
  return describePoints(points);
}

/** A Swiss has a column for each round, and a round robin one for each opponent. */
function useCrossColumns(tournament: TournamentView, standings: readonly Standing[]): Column[] {
  const t = useText();
  const { settings, rounds, entrants } = tournament;
  const isSwiss = settings.system === 'swiss';
  const lineOf = new Map(standings.map(({ entrant }, index) => [entrant, index + 1]));
  const show = (outing: Outing | undefined): ReactNode => {
    if (outing?.kind === 'bye') return <small>{t('table.bye')}</small>;
    if (!outing?.side || outing.opponent === undefined) return null;
    const { side, opponent, gameId } = outing;
    const content = (
      <>
        {isSwiss && <small>{`${lineOf.get(opponent)}${t(`table.${side}`)} `}</small>}
        {markOf(outing)}
      </>
    );
    const title = t('table.against', {
      side: t(`common.side.${side}`),
      name: entrants[opponent].name,
    });
    return (
      <a href={gameId && `#/online/${gameId}`} title={title} className={styles.outing}>
        {content}
      </a>
    );
  };
  if (isSwiss)
    return [...rounds.keys()].map((round) => ({
      key: round,
      heading: t('table.roundShort', { round: round + 1 }),
      cellOf: ({ outings }) => show(outings[round]),
    }));
  return standings.map((other, index) => ({
    key: other.entrant,
    heading: index + 1,
    cellOf: ({ entrant, outings }) =>
      entrant === other.entrant ? '×' : show(outings.find((at) => at.opponent === other.entrant)),
  }));
}

export function Standings({ tournament, cross, onManage }: StandingsProps): ReactNode {
  const t = useText();
  const { settings, entrants, rounds, you } = tournament;
  const standings = standingsOf(tournament);
  const hasBegun = rounds.length > 0;
  const games = useCrossColumns(tournament, standings);
  const tieBreaks = TIE_BREAKS[settings.system].map(
    (key): Column => ({
      key,
      heading: <abbr title={t(`tieBreak.${key}.name`)}>{t(`tieBreak.${key}.short`)}</abbr>,
      cellOf: (standing) => <span className="muted">{describeTieBreak(standing[key])}</span>,
    }),
  );
  const points: Column = {
    key: 'points',
    heading: t('table.points'),
    cellOf: (standing) => <strong>{describePoints(standing.points)}</strong>,
  };
  const columns = hasBegun ? [points, ...(cross ? games : tieBreaks)] : [];
  if (standings.length === 0) return <p className="muted">{t('table.empty')}</p>;
  return (
    <Table label={t(cross ? 'table.cross' : 'table.standings')}>
      <thead>
        <tr>
          <th>#</th>
          <th className={club.name}>{t('table.player')}</th>
          {columns.map(({ key, heading }) => (
            <th key={key}>{heading}</th>
          ))}
          {onManage && <td />}
        </tr>
      </thead>
      <tbody>
        {standings.map((standing, index) => {
          const entrant = entrants[standing.entrant];
          const { name, rating, status } = entrant;
          return (
            <tr key={standing.entrant} data-own={standing.entrant === you.entrant}>
              <td>{hasBegun && !cross ? standing.rank : index + 1}</td>
              <th scope="row" className={club.name}>
                <div className={styles.entrant}>
                  <PlayerName {...entrant} /> {settings.rated && <small>{rating}</small>}{' '}
                  {status !== 'active' && <span className={club.mark}>{t(`left.${status}`)}</span>}
                </div>
              </th>
              {columns.map(({ key, cellOf }) => (
                <td key={key}>{cellOf(standing)}</td>
              ))}
              {onManage && (
                <td className={styles.tool}>
                  <Button
                    icon={UserCog}
                    size="small"
                    label={t('orders.manage', { name })}
                    onClick={() => onManage(standing.entrant)}
                  />
                </td>
              )}
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

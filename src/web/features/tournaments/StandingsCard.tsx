import { type ReactNode, useState } from 'react';
import { standingsOf, TIE_BREAKS } from '../../../protocol/club/standings.ts';
import type { TournamentView } from '../../../protocol/club/tournament.ts';
import { ownZone } from '../../kit/i18n/dates.ts';
import { currentLanguage } from '../../kit/i18n/language.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { fileName } from '../../kit/ui/download.ts';
import { optionsOf, Segmented } from '../../kit/ui/fields.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { FileButton } from '../../shared/online/club/parts.tsx';
import { EntrantDialog } from './organiser.tsx';
import { Standings } from './Standings.tsx';
import { useText } from './texts/en.ts';
import styles from './tournaments.module.css';

const VIEWS = ['standings', 'cross'] as const;

/** A spreadsheet follows the computer's language, which the app may not speak. */
function spreadsheetLocale(): string {
  const [ofBrowser = 'en'] = /^[a-z]{2,3}(-[A-Z]{2})?/.exec(navigator.language) ?? [];
  return currentLanguage() === 'de' && !ofBrowser.startsWith('de') ? 'de' : ofBrowser;
}

export function StandingsCard({ tournament }: { readonly tournament: TournamentView }): ReactNode {
  const t = useText();
  const [view, setView] = useState<(typeof VIEWS)[number]>('standings');
  const [managed, setManaged] = useState<number>();
  const { id, settings, status, entrants, rounds, you } = tournament;
  const hasBegun = rounds.length > 0;
  const listed = new Set(standingsOf(tournament).map(({ entrant }) => entrant));
  const gone = [...entrants.keys()].filter((entrant) => !listed.has(entrant));
  const heading = status === 'finished' ? t('table.final') : t('table.standings');
  return (
    <Card title={hasBegun ? heading : t('players', { count: listed.size })}>
      {hasBegun && (
        <Segmented
          label={t('table.view')}
          hideLabel
          options={optionsOf(VIEWS, (value) => t(`table.${value}`))}
          value={view}
          onChange={setView}
        />
      )}
      <Standings
        tournament={tournament}
        cross={view === 'cross'}
        onManage={you.organiser ? setManaged : undefined}
      />
      {you.organiser && gone.length > 0 && (
        <Row>
          <span className="muted">{t('table.gone')}</span>
          {gone.map((entrant) => (
            <Button key={entrant} size="small" onClick={() => setManaged(entrant)}>
              {entrants[entrant].name}
            </Button>
          ))}
        </Row>
      )}
      <details className={styles.tieBreaks}>
        <summary>{t('tieBreak.title')}</summary>
        <ol>
          {TIE_BREAKS[settings.system].map((key) => (
            <li key={key}>
              <strong>{t(`tieBreak.${key}.name`)}:</strong> {t(`tieBreak.${key}.help`)}
            </li>
          ))}
        </ol>
        <p>{t(`tieBreak.${settings.system}`)}</p>
        <p>{t(tournament.plainTieBreaks ? 'tieBreak.earlier' : 'tieBreak.fide')}</p>
      </details>
      {hasBegun && (
        <Row fill>
          <FileButton
            route="GET tournaments/:id/games.pgn"
            input={{ id, zone: ownZone() }}
            fileName={`${fileName(settings.name, 'games')}.pgn`}
          >
            {t('table.pgn')}
          </FileButton>
          <FileButton
            route="GET tournaments/:id/standings.csv"
            input={{ id, locale: spreadsheetLocale() }}
            fileName={`${fileName(settings.name, 'standings')}.csv`}
          >
            {t('table.csv')}
          </FileButton>
        </Row>
      )}
      {managed !== undefined && (
        <EntrantDialog
          tournament={tournament}
          entrant={managed}
          onClose={() => setManaged(undefined)}
        />
      )}
    </Card>
  );
}

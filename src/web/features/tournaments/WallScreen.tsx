import { ArrowLeft, Maximize } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { standingsOf } from '../../../protocol/club/standings.ts';
import type { Tournament } from '../../../protocol/club/tournament.ts';
import type { ScreenProps } from '../../kit/navigation/router.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { usePageTitle } from '../../kit/ui/title.ts';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import { useTopic } from '../../shared/online/club/hooks.ts';
import { Pending } from '../../shared/online/club/parts.tsx';
import { LinkNotice } from '../../shared/online/link/LinkNotice.tsx';
import { ShareLink } from '../../shared/online/link/ShareLink.tsx';
import { describePoints, describeProgress, tournamentPath } from './describe.ts';
import { Progress } from './Progress.tsx';
import { QrCode } from './QrCode.tsx';
import { useText } from './texts/en.ts';
import styles from './Wall.module.css';
import { WallBoards } from './WallBoards.tsx';

function Wall({ tournament }: { readonly tournament: Tournament }): ReactNode {
  const t = useText();
  const ref = useRef<HTMLDivElement>(null);
  const { id, settings, rounds, entrants } = tournament;
  const hasBegun = rounds.length > 0;
  // Someone may have been removed for their very name.
  const standings = standingsOf(tournament).filter(
    ({ entrant }) => entrants[entrant].status !== 'removed',
  );
  usePageTitle(settings.name);
  const toggleFullscreen = (): void =>
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : ref.current?.requestFullscreen());
  return (
    <div ref={ref} className={styles.wall}>
      <div className={styles.head}>
        <LinkButton icon={ArrowLeft} label={t('wall.back')} to={tournamentPath(id)} />
        <h1>{settings.name}</h1>
        <p>
          <strong>{describeProgress(tournament, rounds.length)}</strong> ·{' '}
          <Progress tournament={tournament} />
        </p>
        <LinkNotice />
        {document.fullscreenEnabled && (
          <Button icon={Maximize} label={t('wall.fullscreen')} onClick={toggleFullscreen} />
        )}
      </div>
      {hasBegun ? (
        <WallBoards tournament={tournament} />
      ) : (
        <div className={styles.invitation}>
          <QrCode id={id} />
          <strong>{t('wall.scan')}</strong>
          <ShareLink label={t('invite.link')} path={tournamentPath(id)} />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <ol aria-label={t('table.standings')} tabIndex={0} className={styles.standings}>
        {standings.map(({ entrant, rank, points }, index) => (
          <li key={entrant}>
            <span className="muted">{hasBegun ? rank : index + 1}</span>
            <bdi>{entrants[entrant].name}</bdi>
            {hasBegun && <strong>{describePoints(points)}</strong>}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** For a projector: the code to join by until the start, and then every board. */
export default function WallScreen({ params: { id } }: ScreenProps): ReactNode {
  const t = useText();
  const topic = useTopic(`tournament/${id}`);
  if (topic.data) return <Wall tournament={topic.data} />;
  return (
    <ClubPage title={t('wall.title')}>
      <Pending {...topic} />
    </ClubPage>
  );
}

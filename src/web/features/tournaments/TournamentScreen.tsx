import { LayoutGrid, QrCode as QrIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ScreenProps } from '../../kit/navigation/router.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { DialogButton } from '../../kit/ui/Dialog.tsx';
import { Card, Columns } from '../../kit/ui/Page.tsx';
import { Chat } from '../../shared/online/chat/Chat.tsx';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import { useTopic } from '../../shared/online/club/hooks.ts';
import { Pending } from '../../shared/online/club/parts.tsx';
import { ShareLink } from '../../shared/online/link/ShareLink.tsx';
import { describeProgress, describeSettings, tournamentPath } from './describe.ts';
import { OwnEntry } from './OwnEntry.tsx';
import { OrganiserCard } from './organiser.tsx';
import { PairingsCard } from './PairingsCard.tsx';
import { Progress } from './Progress.tsx';
import { QrCode } from './QrCode.tsx';
import { StandingsCard } from './StandingsCard.tsx';
import { Stewardship } from './Stewardship.tsx';
import { useText } from './texts/en.ts';

export default function TournamentScreen({ params: { id } }: ScreenProps): ReactNode {
  const t = useText();
  const topic = useTopic(`tournament/${id}`);
  const tournament = topic.data;
  if (!tournament)
    return (
      <ClubPage title={t('list.title')}>
        <Pending {...topic} />
      </ClubPage>
    );
  const { settings, status, rounds, entrants, you } = tournament;
  const isEntered = you.entrant !== undefined && entrants[you.entrant].status !== 'removed';
  return (
    <ClubPage
      title={settings.name}
      lead={describeSettings(settings)}
      actions={
        <>
          <DialogButton icon={QrIcon} text={t('invite.title')}>
            <p>{t('invite.help')}</p>
            <QrCode id={id} />
            <ShareLink label={t('invite.link')} path={tournamentPath(id)} />
          </DialogButton>
          <LinkButton icon={LayoutGrid} to={`${tournamentPath(id)}/wall`}>
            {t('wall.title')}
          </LinkButton>
        </>
      }
    >
      <Columns widths="360px minmax(0, 1fr)">
        <div>
          <Card title={describeProgress(tournament, rounds.length)}>
            <p>
              <Progress tournament={tournament} />
            </p>
            <OwnEntry tournament={tournament} />
          </Card>
          {you.organiser && status !== 'finished' && <OrganiserCard tournament={tournament} />}
          {(isEntered || you.organiser) && <Chat room={`tournament/${id}`} />}
          <Stewardship tournament={tournament} />
        </div>
        <div>
          <StandingsCard tournament={tournament} />
          {rounds.length > 0 && <PairingsCard tournament={tournament} />}
        </div>
      </Columns>
    </ClubPage>
  );
}

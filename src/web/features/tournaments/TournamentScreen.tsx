import { LayoutGrid, QrCode as QrIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Dialog } from '../../kit/ui/Dialog.tsx';
import { Card } from '../../kit/ui/Page.tsx';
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
import styles from './tournaments.module.css';

function InviteButton({ id }: { readonly id: string }): ReactNode {
  const t = useText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={QrIcon} onClick={() => setOpen(true)}>
        {t('invite.title')}
      </Button>
      <Dialog open={open} onClose={() => setOpen(false)} title={t('invite.title')}>
        <p>{t('invite.help')}</p>
        <QrCode id={id} />
        <ShareLink label={t('invite.link')} path={tournamentPath(id)} />
      </Dialog>
    </>
  );
}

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
          <InviteButton id={id} />
          <LinkButton icon={LayoutGrid} to={`${tournamentPath(id)}/wall`}>
            {t('wall.title')}
          </LinkButton>
        </>
      }
    >
      <div className={styles.layout}>
        <div className={styles.side}>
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
        <div className={styles.tables}>
          <StandingsCard tournament={tournament} />
          {rounds.length > 0 && <PairingsCard tournament={tournament} />}
        </div>
      </div>
    </ClubPage>
  );
}

import { Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TournamentView } from '../../../protocol/club/tournament.ts';
import { LinkButton } from '../../kit/ui/Button.tsx';
import { ConfirmButton } from '../../kit/ui/Dialog.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Form, SignInButton } from '../../shared/online/club/parts.tsx';
import { reportFailure } from '../../shared/online/describe.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { NameField, takeSeatName } from '../../shared/online/NameField.tsx';
import { useSession } from '../../shared/online/session.ts';
import { NotifyPrompt } from '../../shared/online/slow/Notifications.tsx';
import { useText } from './texts/en.ts';

/** The way into the tournament, to one's board, and out again. */
export function OwnEntry({ tournament }: { readonly tournament: TournamentView }): ReactNode {
  const t = useText();
  const session = useSession();
  const { id, status, settings, entrants, rounds, you } = tournament;
  if (status === 'finished') return null;
  const enter = (): Promise<unknown> =>
    sharedLink().call('POST tournaments/:id/entry', { id, name: takeSeatName() });

  const withdraw = (): void =>
    void sharedLink().call('DELETE tournaments/:id/entry', { id }).catch(reportFailure);

  if (you.entrant === undefined) {
    if (!tournament.hasRoom) return <p className="muted">{t('entry.closed')}</p>;
    if (settings.rated && !session)
      return (
        <>
          <p className="muted">{t('entry.needsAccount')}</p>
          <SignInButton />
        </>
      );
    return (
      <Form label={t(you.organiser ? 'entry.playToo' : 'entry.join')} onSubmit={enter}>
        {status === 'running' && <p className="muted">{t('entry.late')}</p>}
        <NameField required />
      </Form>
    );
  }

  const own = entrants[you.entrant];
  const round = rounds.at(-1);
  const game = round?.pairings.find(
    ({ white, black, score }) => !score && (white === you.entrant || black === you.entrant),
  );
  return (
    <>
      <Notice tone={own.status === 'active' ? 'success' : 'warning'}>
        {t(`entry.${own.status}`, { name: own.name })}{' '}
        {round?.bye === you.entrant && t('entry.bye')}
      </Notice>
      {own.status === 'active' && <NotifyPrompt />}
      {game && (
        <LinkButton kind="primary" icon={Swords} to={`/online/${game.gameId}`}>
          {t('entry.toBoard')}
        </LinkButton>
      )}
      {own.status === 'active' && (
        <ConfirmButton
          kind="quiet"
          text={t('entry.withdraw')}
          heading={t('entry.withdrawQuestion')}
          danger={false}
          onConfirm={withdraw}
        >
          {t('entry.withdrawHelp')}
        </ConfirmButton>
      )}
      {(own.status === 'withdrawn' || own.status === 'absent') &&
        rounds.length < settings.rounds && <Form label={t('entry.return')} onSubmit={enter} />}
    </>
  );
}

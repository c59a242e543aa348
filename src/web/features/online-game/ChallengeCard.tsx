import { Cpu, Link2, Puzzle, Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { Dialog } from '../../kit/ui/Dialog.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { PlainForm } from '../../kit/ui/fields.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { SignInButton } from '../../shared/online/club/parts.tsx';
import { describeOpenSide, describePlayer, describeTerms } from '../../shared/online/describe.ts';
import { ShareLink } from '../../shared/online/link/ShareLink.tsx';
import { NameField, takeSeatName } from '../../shared/online/NameField.tsx';
import shared from '../../shared/online/online.module.css';
import { useSession } from '../../shared/online/session.ts';
import styles from './Game.module.css';
import type { Table } from './table.ts';
import { useText } from './texts/en.ts';

/** The creator's view of a game that nobody has joined yet. */
export function WaitingCard({ id, record: { challenge }, act }: Table): ReactNode {
  const t = useText();
  const [inviting, setInviting] = useState(!challenge.listed && !challenge.invitee);
  return (
    <Card title={t('invite.waiting')}>
      <p className="muted">
        {challenge.invitee
          ? t('invite.named', { name: challenge.invitee })
          : t(challenge.listed ? 'invite.listed' : 'invite.unlisted')}
      </p>
      <Row fill>
        <Button kind="primary" icon={Link2} onClick={() => setInviting(true)}>
          {t('invite.title')}
        </Button>
        <Button onClick={() => act({ kind: 'abort' })}>{t('invite.cancel')}</Button>
      </Row>
      <p className="muted">{t('invite.meanwhile')}</p>
      <Row fill>
        <LinkButton icon={Cpu} to="/new?against=computer">
          {t('invite.computer')}
        </LinkButton>
        <LinkButton icon={Puzzle} to="/puzzles">
          {t('invite.puzzles')}
        </LinkButton>
      </Row>
      {inviting && (
        <Dialog onClose={() => setInviting(false)} title={t('invite.title')}>
          <p>{t('invite.help')}</p>
          <ShareLink label={t('invite.link')} path={`/online/${id}`} />
        </Dialog>
      )}
    </Card>
  );
}

/** The same game for whoever follows its link. */
export function JoinCard({
  record: { challenge, names, badges },
  presence,
  act,
  invited,
}: Table & { readonly invited: boolean }): ReactNode {
  const t = useText();
  const name = describePlayer(names.creator, badges?.creator);
  const session = useSession();
  const isForAnother = challenge.invitee !== undefined && !invited;
  const mayAccept = !isForAnother && (!challenge.rated || session !== undefined);
  return (
    <Card title={t('invite.from', { name })} className={styles.challenge}>
      <p>
        {describeTerms(challenge, challenge.fen !== undefined)} · {describeOpenSide(challenge.side)}
      </p>
      {presence?.creator.here === false && (
        <p className="muted">{t('invite.creatorAway', { name })}</p>
      )}
      {!mayAccept && (
        <p>
          {isForAnother ? t('invite.named', { name: challenge.invitee }) : t('invite.needsAccount')}
        </p>
      )}
      {!mayAccept && !session && <SignInButton />}
      {mayAccept && (
        <PlainForm
          className={shared.form}
          onSubmit={() => act({ kind: 'join', name: takeSeatName() })}
        >
          <NameField />
          <Button type="submit" kind="primary" icon={Swords}>
            {t('invite.accept')}
          </Button>
          {invited && <Button onClick={() => act({ kind: 'abort' })}>{t('offer.decline')}</Button>}
        </PlainForm>
      )}
    </Card>
  );
}

export function WithdrawnNotice({ record: { result, challenge } }: Table): ReactNode {
  const t = useText();
  const toLobby = (
    <LinkButton size="small" to="/online">
      {t('game.toLobby')}
    </LinkButton>
  );
  return (
    <Notice actions={toLobby}>
      {result?.cause === 'declined'
        ? t('invite.declined', { name: challenge.invitee })
        : t('invite.withdrawn')}
    </Notice>
  );
}

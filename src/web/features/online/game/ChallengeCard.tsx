import { Link2, Swords } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../kit/ui/Button.tsx';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { Card, Row } from '../../../kit/ui/Page.tsx';
import { describeOpenSide, describeTerms } from '../describe.ts';
import { ShareLink } from '../link/ShareLink.tsx';
import { NameField, takeSeatName } from '../NameField.tsx';
import shared from '../online.module.css';
import { useText } from '../texts/index.ts';
import styles from './Game.module.css';
import type { Table } from './table.ts';

/** The creator's view of a game that nobody has joined yet. */
export function WaitingCard({ id, record: { challenge }, act }: Table): ReactNode {
  const t = useText();
  const [inviting, setInviting] = useState(!challenge.listed);
  return (
    <Card title={t('invite.waiting')}>
      <p className="muted">{t(challenge.listed ? 'invite.listed' : 'invite.unlisted')}</p>
      <Row fill>
        <Button kind="primary" icon={Link2} onClick={() => setInviting(true)}>
          {t('form.invite')}
        </Button>
        <Button onClick={() => act({ kind: 'abort' })}>{t('invite.cancel')}</Button>
      </Row>
      <Dialog open={inviting} onClose={() => setInviting(false)} title={t('form.invite')}>
        <p>{t('invite.help')}</p>
        <ShareLink label={t('invite.link')} path={`/online/${id}`} />
      </Dialog>
    </Card>
  );
}

/** The same game for whoever follows its link. */
export function JoinCard({ record: { challenge, names }, presence, act }: Table): ReactNode {
  const t = useText();
  const name = names.creator;
  return (
    <Card title={t('invite.from', { name })} className={styles.challenge}>
      <p>
        {describeTerms(challenge, challenge.fen !== undefined)} · {describeOpenSide(challenge.side)}
      </p>
      {presence?.creator.here === false && (
        <p className="muted">{t('invite.creatorAway', { name })}</p>
      )}
      <form
        className={shared.form}
        onSubmit={(event) => {
          event.preventDefault();
          act({ kind: 'join', name: takeSeatName() });
        }}
      >
        <NameField />
        <Button type="submit" kind="primary" icon={Swords}>
          {t('invite.accept')}
        </Button>
      </form>
    </Card>
  );
}

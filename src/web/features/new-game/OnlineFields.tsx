import { Link2, Swords, Users } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Challenge } from '../../../protocol/events.ts';
import { isBuiltIn, type Variant } from '../../../rules/variant.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { Row } from '../../kit/ui/Page.tsx';
import {
  OpponentFields,
  RatedFields,
  toChallenge,
  usualTerms,
} from '../../shared/online/club/ClubTerms.tsx';
import { useText as useClubText } from '../../shared/online/club/texts/en.ts';
import { reportFailure } from '../../shared/online/describe.ts';
import { LinkNotice } from '../../shared/online/link/LinkNotice.tsx';
import { sharedLink, useLink } from '../../shared/online/link/shared-link.ts';
import { NameField, takeSeatName } from '../../shared/online/NameField.tsx';
import { useSession } from '../../shared/online/session.ts';
import { useText as useOnlineText } from '../../shared/online/texts/en.ts';
import { useText } from './texts/en.ts';

interface OnlineFieldsProps extends Pick<Challenge, 'fen' | 'side' | 'timing'> {
  /** It may name an `opponent`. */
  readonly query: string;
  readonly rules: Variant;
  readonly disabled: boolean;
}

/** What only a game online needs, and the buttons that offer it. */
export default function OnlineFields(props: OnlineFieldsProps): ReactNode {
  const { query, rules, fen, side, timing } = props;
  const t = useText();
  const club = useClubText();
  const { status } = useLink();
  const online = useOnlineText();
  const session = useSession();
  const [busy, setBusy] = useState(false);
  const [terms, setTerms] = useState(() => usualTerms(query));
  const disabled = props.disabled || busy || status !== 'online';
  const mayBeRated = session !== undefined && isBuiltIn(rules) && fen === undefined;
  const asked = toChallenge(terms, mayBeRated);
  const isForOne = usualTerms(query).opponent !== '';

  const create = (listed: boolean): void => {
    const challenge = { variant: rules.ref, fen, timing, side, listed, ...asked };
    challenge.listed &&= isBuiltIn(rules);
    setBusy(true);
    sharedLink()
      .ask({ type: 'create', challenge, name: takeSeatName() })
      .then(({ gameId }) => navigate(`/online/${gameId}`), reportFailure)
      .finally(() => setBusy(false));
  };

  if (status === 'no-server') return <Notice>{online('link.noServer')}</Notice>;
  return (
    <>
      <NameField />
      {(session || isForOne) && <OpponentFields terms={terms} onChange={setTerms} />}
      {session && <RatedFields terms={terms} onChange={setTerms} mayBeRated={mayBeRated} />}
      {!isBuiltIn(rules) && <p className="muted">{t('byInvitation')}</p>}
      <Row fill>
        <Button
          type="submit"
          kind="primary"
          icon={asked.invitee ? Swords : Link2}
          disabled={disabled}
          onClick={() => create(false)}
        >
          {asked.invitee ? club('terms.challenge', { name: asked.invitee }) : t('invite')}
        </Button>
        {isBuiltIn(rules) && !asked.invitee && (
          <Button icon={Users} disabled={disabled} onClick={() => create(true)}>
            {t('post')}
          </Button>
        )}
      </Row>
      <LinkNotice />
    </>
  );
}

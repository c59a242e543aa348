import { Crown, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { TournamentView } from '../../../protocol/club/tournament.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { Row } from '../../kit/ui/Page.tsx';
import { sharedLink, useLink } from '../../shared/online/link/shared-link.ts';
import { ActButton } from '../../shared/online/moderation/ActButton.tsx';
import { useText } from './texts/en.ts';

/** An admin can take a tournament over or remove it. Its organiser can remove it before round 1. */
export function Stewardship({ tournament }: { readonly tournament: TournamentView }): ReactNode {
  const t = useText();
  const { admin } = useLink();
  const { id, rounds, you } = tournament;
  if (!admin && !(you.organiser && rounds.length === 0)) return null;
  const remove = async (): Promise<void> => {
    await sharedLink().call('DELETE tournaments/:id', { id });
    navigate('/online/tournaments', { replace: true });
  };
  return (
    <Row fill>
      {!you.organiser && (
        <ActButton
          icon={Crown}
          text={t('takeOver.title')}
          help={t('takeOver.help')}
          onAct={() => sharedLink().call('POST tournaments/:id/takeover', { id })}
        />
      )}
      <ActButton icon={Trash2} text={t('removal.title')} help={t('removal.help')} onAct={remove} />
    </Row>
  );
}

import type { ReactNode } from 'react';
import type { OnlineGameState } from '../../../client/online-game.ts';
import { displayMove } from '../../../notation/cells.ts';
import { OFFERS, type Offer } from '../../../protocol/events.ts';
import { seatOfSide } from '../../../protocol/record.ts';
import { isClaimable } from '../../../protocol/rights.ts';
import { opposite } from '../../../rules/piece.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { FirstMoveNotice } from '../../shared/online/club/FirstMoveNotice.tsx';
import { useSecondsLeft } from '../../shared/online/club/use-time-left.ts';
import { LateWarning } from '../../shared/online/link/LateWarning.tsx';
import { LinkNotice } from '../../shared/online/link/LinkNotice.tsx';
import { useLink } from '../../shared/online/link/shared-link.ts';
import { useText as useOnlineText } from '../../shared/online/texts/en.ts';
import styles from './Game.module.css';
import { KeyWarning } from './KeyWarning.tsx';
import type { Table } from './table.ts';
import { useText } from './texts/en.ts';

// Most reloads are over before this is worth a word.
const WARN_OF_CLAIM_SECONDS = 55;

function OfferPrompt({ record, side, act, offer }: Table & { readonly offer: Offer }): ReactNode {
  const t = useText();
  const by = record.offers[offer]?.side;
  if (!by || !side) return null;
  const decline = (
    <Button size="small" onClick={() => act({ kind: 'decline', offer })}>
      {t(by === side ? 'offer.withdraw' : 'offer.decline')}
    </Button>
  );
  if (by === side) return <Notice actions={decline}>{t(`offer.sent.${offer}`)}</Notice>;
  const answers = (
    <>
      <Button size="small" kind="primary" onClick={() => act({ kind: 'accept', offer })}>
        {t('offer.accept')}
      </Button>
      {decline}
    </>
  );
  const name = record.names[seatOfSide(record, by)];
  return <Notice actions={answers}>{t(`offer.received.${offer}`, { name })}</Notice>;
}

function ClaimPrompt({
  act,
  claimAt,
}: Pick<Table, 'act'> & { readonly claimAt: number }): ReactNode {
  const t = useText();
  const count = useSecondsLeft(claimAt);
  if (count > WARN_OF_CLAIM_SECONDS) return null;
  if (count > 0) {
    return (
      <Notice tone="warning">
        {t('claim.left')} <span aria-live="off">{t('claim.soon', { count })}</span>
      </Notice>
    );
  }
  const claims = (['claim-win', 'claim-draw'] as const).map((kind) => (
    <Button key={kind} size="small" onClick={() => act({ kind })}>
      {t(`claim.${kind}`)}
    </Button>
  ));
  return (
    <Notice tone="warning" actions={claims}>
      {t('claim.left')}
    </Notice>
  );
}

interface PromptsProps extends Table, Pick<OnlineGameState, 'unsent' | 'withdrawn'> {
  readonly onDismissWithdrawn: () => void;
}

/** Whatever needs the user's attention: the connection, their move, offers and claims. */
export function Prompts({
  unsent,
  withdrawn,
  onDismissWithdrawn,
  ...table
}: PromptsProps): ReactNode {
  const t = useText();
  const online = useOnlineText();
  const { pausedAt } = useLink();
  const { record, side, presence } = table;
  const opponent = side && presence?.[seatOfSide(record, opposite(side))];
  return (
    <div className={styles.prompts}>
      <LinkNotice>{side && record.clock?.running && t('clockMayRun')}</LinkNotice>
      <FirstMoveNotice record={record} side={side} />
      {pausedAt !== undefined && record.clock?.running && <Notice>{online('link.paused')}</Notice>}
      {unsent && <LateWarning key={unsent.seen}>{t('move.unconfirmed')}</LateWarning>}
      {withdrawn && (
        <Notice tone="danger" onClose={onDismissWithdrawn}>
          {t('move.withdrawn', { move: displayMove(withdrawn.uci) })}{' '}
          {online(`refusal.${withdrawn.code}`)}
        </Notice>
      )}
      {OFFERS.map((offer) => (
        <OfferPrompt key={offer} offer={offer} {...table} />
      ))}
      {isClaimable(record) && opponent?.claimAt !== undefined && (
        <ClaimPrompt act={table.act} claimAt={opponent.claimAt} />
      )}
      <KeyWarning {...table} />
    </div>
  );
}

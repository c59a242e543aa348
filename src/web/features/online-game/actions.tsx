import {
  Download,
  Flag,
  Handshake,
  Link2,
  Microscope,
  PencilRuler,
  Repeat,
  Undo2,
  X,
} from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { writeLineQuery } from '../../../game/link.ts';
import { writePgn } from '../../../game/pgn/write.ts';
import { mayAbort, mayOffer } from '../../../protocol/rights.ts';
import { toGame } from '../../../protocol/to-game.ts';
import { opposite, type Side } from '../../../rules/piece.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { Button, LinkButton } from '../../kit/ui/Button.tsx';
import { ConfirmButton, DialogButton } from '../../kit/ui/Dialog.tsx';
import { downloadPgn } from '../../kit/ui/download.ts';
import { ShareLink } from '../../shared/online/link/ShareLink.tsx';
import { shareAddress } from '../../shared/online/link/share-address.ts';
import { useLink } from '../../shared/online/link/shared-link.ts';
import { fileStem } from '../../shared/share/game-names.ts';
import type { Table } from './table.ts';
import { useText } from './texts/en.ts';

type Seated = Table & { readonly side: Side };

export function OfferAction({
  record,
  side,
  act,
  offer,
}: Seated & { readonly offer: 'draw' | 'takeback' }): ReactNode {
  const t = useText();
  return (
    <Button
      size="captioned"
      icon={offer === 'draw' ? Handshake : Undo2}
      title={t(`offer.hint.${offer}`)}
      disabled={!mayOffer(record, side, offer)}
      onClick={() => act({ kind: 'offer', offer })}
    >
      {t(`offer.make.${offer}`)}
    </Button>
  );
}

export function PlanAction({ id }: Pick<Table, 'id'>): ReactNode {
  const t = useText();
  return (
    <Button size="captioned" icon={PencilRuler} onClick={() => navigate(`/online/${id}?plan`)}>
      {t('slow.plan')}
    </Button>
  );
}

/** A player's buttons during the game. None of them leads to the engine. */
export function PlayerActions(table: Seated): ReactNode {
  const { record, act } = table;
  const t = useText();
  return (
    <>
      {record.challenge.timing.kind === 'clock' ? (
        <OfferAction {...table} offer="takeback" />
      ) : (
        <PlanAction id={table.id} />
      )}
      <OfferAction {...table} offer="draw" />
      {mayAbort(record) ? (
        <Button size="captioned" icon={X} onClick={() => act({ kind: 'abort' })}>
          {t('game.abort')}
        </Button>
      ) : (
        <ConfirmButton
          size="captioned"
          icon={Flag}
          text={t('game.resign')}
          heading={t('game.resignQuestion')}
          onConfirm={() => act({ kind: 'resign' })}
        />
      )}
    </>
  );
}

export function FinishedActions({ id, record, side, act }: Table): ReactNode {
  const t = useText();
  const { url } = shareAddress(`/online/${id}`, useLink().reach, location.href);
  const game = useMemo(() => toGame(record, url), [record, url]);
  return (
    <>
      {record.rematchId && (
        <LinkButton icon={Repeat} to={`/online/${record.rematchId}`}>
          {t('game.toRematch')}
        </LinkButton>
      )}
      {side && !record.rematchId && !record.challenge.tournament && (
        <Button
          kind="primary"
          icon={Repeat}
          disabled={
            record.offers.rematch?.side !== opposite(side) && !mayOffer(record, side, 'rematch')
          }
          onClick={() => act({ kind: 'offer', offer: 'rematch' })}
        >
          {t('offer.make.rematch')}
        </Button>
      )}
      {record.moves.length > 0 && (
        <>
          <LinkButton
            icon={Microscope}
            to={`/analysis?${writeLineQuery(game)}&review=1&side=${side ?? 'white'}${side ? `&player=${side}` : ''}`}
          >
            {t('game.review')}
          </LinkButton>
          <Button icon={Download} onClick={() => downloadPgn(fileStem(game), writePgn(game))}>
            {t('game.download')}
          </Button>
        </>
      )}
      <LinkButton to="/online">{t('game.toLobby')}</LinkButton>
    </>
  );
}

export function GameLinkButton({ id }: Pick<Table, 'id'>): ReactNode {
  const t = useText();
  return (
    <DialogButton icon={Link2} label={t('game.share')}>
      <p>{t('game.shareHelp')}</p>
      <ShareLink label={t('game.link')} path={`/online/${id}`} />
    </DialogButton>
  );
}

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
import { type ReactNode, useMemo, useState } from 'react';
import { writeLineQuery } from '../../../game/link.ts';
import { writePgn } from '../../../game/pgn/write.ts';
import { mayAbort, mayOffer } from '../../../protocol/rights.ts';
import { toGame } from '../../../protocol/to-game.ts';
import { opposite, type Side } from '../../../rules/piece.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { Button, IconButton, LinkButton } from '../../kit/ui/Button.tsx';
import { ConfirmDialog, Dialog } from '../../kit/ui/Dialog.tsx';
import { download } from '../../kit/ui/download.ts';
import { GameAction } from '../../shared/game/GameLayout.tsx';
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
    <GameAction
      icon={offer === 'draw' ? Handshake : Undo2}
      title={t(`offer.hint.${offer}`)}
      disabled={!mayOffer(record, side, offer)}
      onClick={() => act({ kind: 'offer', offer })}
    >
      {t(`offer.make.${offer}`)}
    </GameAction>
  );
}

export function PlanAction({ id }: Pick<Table, 'id'>): ReactNode {
  const t = useText();
  return (
    <GameAction icon={PencilRuler} onClick={() => navigate(`/online/${id}?plan`)}>
      {t('slow.plan')}
    </GameAction>
  );
}

/** A player's buttons during the game. None of them leads to the engine. */
export function PlayerActions(table: Seated): ReactNode {
  const { record, act } = table;
  const t = useText();
  const [resigning, setResigning] = useState(false);
  return (
    <>
      {record.challenge.timing.kind === 'clock' ? (
        <OfferAction {...table} offer="takeback" />
      ) : (
        <PlanAction id={table.id} />
      )}
      <OfferAction {...table} offer="draw" />
      {mayAbort(record) ? (
        <GameAction icon={X} onClick={() => act({ kind: 'abort' })}>
          {t('game.abort')}
        </GameAction>
      ) : (
        <GameAction icon={Flag} onClick={() => setResigning(true)}>
          {t('game.resign')}
        </GameAction>
      )}
      <ConfirmDialog
        open={resigning}
        danger
        title={t('game.resignQuestion')}
        confirmLabel={t('game.resign')}
        onClose={() => setResigning(false)}
        onConfirm={() => act({ kind: 'resign' })}
      />
    </>
  );
}

export function FinishedActions({ id, record, side, act }: Table): ReactNode {
  const t = useText();
  const { url } = shareAddress(`/online/${id}`, useLink().reach, location.href);
  const game = useMemo(() => toGame(record, url), [record, url]);
  const savePgn = (): void =>
    download(`${fileStem(game)}.pgn`, writePgn(game), 'application/x-chess-pgn');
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
          <Button icon={Download} onClick={savePgn}>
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
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={Link2} label={t('game.share')} onClick={() => setOpen(true)} />
      <Dialog open={open} onClose={() => setOpen(false)} title={t('game.share')}>
        <p>{t('game.shareHelp')}</p>
        <ShareLink label={t('game.link')} path={`/online/${id}`} />
      </Dialog>
    </>
  );
}

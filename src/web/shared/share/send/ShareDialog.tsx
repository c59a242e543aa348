import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { diagramSvg } from '../../../../diagram/diagram.ts';
import type { Game } from '../../../../game/game.ts';
import { writePositionQuery } from '../../../../game/link.ts';
import { writePgn } from '../../../../game/pgn/write.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import { writeWholeLinkQuery } from '../../../../game/whole-link.ts';
import type { Side } from '../../../../rules/piece.ts';
import { absoluteUrl } from '../../../kit/navigation/router.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { copyText } from '../../../kit/ui/clipboard.ts';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { download } from '../../../kit/ui/download.ts';
import { Row } from '../../../kit/ui/Page.tsx';
import { toast } from '../../../kit/ui/toast.tsx';
import { fileStem } from '../game-names.ts';
import { CopyField } from './CopyField.tsx';
import styles from './share.module.css';
import { svgDataUrl, svgToPng } from './svg-image.ts';
import { text, useText } from './texts/index.ts';

/** A game, with its current position unless `snapshot` gives another; or a position alone. */
export type ShareProps = (
  | { readonly game: Game; readonly snapshot?: Snapshot }
  | { readonly game?: undefined; readonly snapshot: Snapshot }
) & {
  readonly orientation?: Side;
  /** Where the link to the position leads. Default: the analysis board. */
  readonly screen?: 'analysis' | 'editor' | 'solver';
  /** The length of a problem, which the link to the solver carries. */
  readonly mate?: number;
};

function link(screen: string, query: string, orientation: Side | undefined): string {
  return absoluteUrl(`/${screen}?${query}${orientation === 'black' ? '&side=black' : ''}`);
}

async function savePng(name: string, svg: string): Promise<void> {
  try {
    download(name, await svgToPng(svg));
  } catch {
    toast(text('pngFailed'), 'danger');
  }
}

function GameSection({ game, orientation }: { game: Game; orientation?: Side }): ReactNode {
  const t = useText();
  const save = (): void =>
    download(`${fileStem(game)}.pgn`, writePgn(game), 'application/x-chess-pgn');
  return (
    <section className={styles.section}>
      <h3>{t('game')}</h3>
      <CopyField
        label={t('gameLink')}
        value={link('analysis', writeWholeLinkQuery(game), orientation)}
      />
      <p className={styles.hint}>{t('gameLinkHint')}</p>
      <Row>
        <Button icon={Download} onClick={save}>
          {t('savePgn')}
        </Button>
        <Button icon={Copy} onClick={() => copyText(writePgn(game))}>
          {t('copyPgn')}
        </Button>
      </Row>
    </section>
  );
}

function PositionSection(props: ShareProps): ReactNode {
  const t = useText();
  const { game, orientation, screen = 'analysis', mate } = props;
  const snapshot = props.game ? (props.snapshot ?? props.game.snapshot()) : props.snapshot;
  const fen = snapshot.fen();
  const lastMove = game?.fen() === fen ? game.current.move : undefined;
  const svg = diagramSvg(snapshot, { orientation, lastMove });
  const stem = game ? `${fileStem(game)}-${snapshot.moveNumber}` : snapshot.variant.id;
  const query = writePositionQuery(snapshot.variant, fen) + (mate ? `&mate=${mate}` : '');
  return (
    <section className={styles.section}>
      <h3>{t('position')}</h3>
      <CopyField label={t('positionLink')} value={link(screen, query, orientation)} />
      <CopyField label={t('positionString')} value={fen} />
      <img className={styles.diagram} src={svgDataUrl(svg)} alt={t('diagram')} />
      <Row>
        <Button icon={Download} onClick={() => download(`${stem}.svg`, svg, 'image/svg+xml')}>
          {t('saveSvg')}
        </Button>
        <Button icon={Download} onClick={() => savePng(`${stem}.png`, svg)}>
          {t('savePng')}
        </Button>
      </Row>
    </section>
  );
}

export function ShareDialog({
  open,
  onClose,
  ...shared
}: ShareProps & { readonly open: boolean; readonly onClose: () => void }): ReactNode {
  const t = useText();
  return (
    <Dialog wide open={open} onClose={onClose} title={t('shareTitle')}>
      {shared.game && <GameSection game={shared.game} orientation={shared.orientation} />}
      <PositionSection {...shared} />
    </Dialog>
  );
}

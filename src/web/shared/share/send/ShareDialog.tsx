import type { ReactNode } from 'react';
import type { DiagramShape } from '../../../../diagram/diagram.ts';
import type { Game } from '../../../../game/game.ts';
import { writePositionQuery } from '../../../../game/link.ts';
import { writePgn } from '../../../../game/pgn/write.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import { writeLinkQuery } from '../../../../game/whole-link.ts';
import type { Side } from '../../../../rules/piece.ts';
import { absoluteUrl } from '../../../kit/navigation/router.ts';
import { Dialog } from '../../../kit/ui/Dialog.tsx';
import { fileName, today } from '../../../kit/ui/download.ts';
import { fileStem } from '../game-names.ts';
import { CopyField } from './CopyField.tsx';
import { DiagramExport } from './DiagramExport.tsx';
import { EmbedField } from './EmbedField.tsx';
import { GifExport } from './GifExport.tsx';
import { PgnButtons } from './PgnButtons.tsx';
import styles from './share.module.css';
import { useText } from './texts/en.ts';

interface StudyFile {
  /** The file's name, without its ending. */
  readonly stem: string;
  readonly pgn: string;
}

/** A game, with its current position unless `snapshot` gives another; or a position alone. */
export type ShareProps = (
  | { readonly game: Game; readonly snapshot?: Snapshot }
  | { readonly game?: undefined; readonly snapshot: Snapshot }
) & {
  readonly orientation?: Side;
  /** Where the link to the position leads. Default: the analysis board. */
  readonly screen?: 'analysis' | 'editor';
  /** What the user has drawn on the board. */
  readonly shapes?: readonly DiagramShape[];
  /** The study that the game is a chapter of. */
  readonly study?: () => StudyFile;
};

function link(screen: string, query: string, orientation: Side | undefined): string {
  return absoluteUrl(`/${screen}?${query}${orientation === 'black' ? '&side=black' : ''}`);
}

function StudySection(file: StudyFile): ReactNode {
  const t = useText();
  return (
    <section className={styles.section} aria-label={t('study')}>
      <h3>{t('study')}</h3>
      <PgnButtons {...file} />
      <EmbedField shown={file.pgn} />
    </section>
  );
}

function GameSection({ game, orientation }: { game: Game; orientation?: Side }): ReactNode {
  const t = useText();
  return (
    <section className={styles.section}>
      <h3>{t('game')}</h3>
      <CopyField
        label={t('gameLink')}
        value={link('analysis', writeLinkQuery(game), orientation)}
      />
      <p className="note">{t('gameLinkHint')}</p>
      <PgnButtons stem={fileStem(game)} pgn={writePgn(game)} />
      <EmbedField shown={game} orientation={orientation} />
    </section>
  );
}

function PositionSection(props: ShareProps): ReactNode {
  const t = useText();
  const { game, orientation, screen = 'analysis', shapes } = props;
  const snapshot = props.game ? (props.snapshot ?? props.game.snapshot()) : props.snapshot;
  const fen = snapshot.fen();
  const lastMove = game?.fen() === fen ? game.current.move : undefined;
  const stem = game
    ? `${fileStem(game)}-move-${snapshot.moveNumber}`
    : fileName(snapshot.variant.id, 'position', today());
  const query = writePositionQuery(snapshot.variant, fen);
  return (
    <section className={styles.section}>
      <h3>{t('position')}</h3>
      <CopyField label={t('positionLink')} value={link(screen, query, orientation)} />
      <CopyField label={t('positionString')} value={fen} />
      <EmbedField shown={snapshot} orientation={orientation} />
      <DiagramExport snapshot={snapshot} stem={stem} options={{ orientation, lastMove, shapes }} />
      {game && game.root.children.length > 0 && (
        <GifExport game={game} stem={fileStem(game)} orientation={orientation} />
      )}
    </section>
  );
}

export default function ShareDialog({
  onClose,
  ...shared
}: ShareProps & { readonly onClose: () => void }): ReactNode {
  const t = useText();
  return (
    <Dialog wide onClose={onClose} title={t('shareTitle')}>
      {shared.study && <StudySection {...shared.study()} />}
      {shared.game && <GameSection game={shared.game} orientation={shared.orientation} />}
      <PositionSection {...shared} />
    </Dialog>
  );
}

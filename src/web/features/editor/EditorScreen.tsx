import { RotateCcw, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import type { Mark, Placement } from '../../../board/props.ts';
import { isLinkQuery, parseLinkQuery } from '../../../game/link.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { opposite, SIDES } from '../../../rules/piece.ts';
import { useCommonText } from '../../kit/i18n/texts/index.ts';
import type { ScreenProps } from '../../kit/navigation/feature.ts';
import { navigate } from '../../kit/navigation/router.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Button, IconButton } from '../../kit/ui/Button.tsx';
import { Segmented } from '../../kit/ui/fields.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { VariantPicker } from '../../kit/ui/VariantPicker.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { LinkError } from '../../shared/share/send/LinkError.tsx';
import styles from './editor.module.css';
import { applyTool, loadDraft, setPosition, undo, useEditor } from './editor-state.ts';
import { changeVariant, movePiece, removePiece } from './edits.ts';
import { NextSteps } from './NextSteps.tsx';
import { Palette, PIECE_DROP_TARGET } from './Palette.tsx';
import { PositionField } from './PositionField.tsx';
import { CastlingRights, EnPassantChoice } from './Rights.tsx';
import { useText } from './texts/index.ts';

const PLACEMENT: Placement = {
  onMove: (from, to) => setPosition(movePiece(useEditor.getState().snapshot, from, to)),
  onRemove: (cell) => setPosition(removePiece(useEditor.getState().snapshot, cell)),
};

function faultMarks(snapshot: Snapshot): Mark[] {
  const { cells = [], reason, side } = snapshot.error()?.details ?? {};
  const king = reason === 'opponent-in-check' && side ? snapshot.king(side) : undefined;
  return (king ? [...cells, king] : cells).map((cell) => ({ cell, kind: 'error' }));
}

/** The link leaves the address once it is read, so that a reload keeps the edits made since. */
function openLink(query: string): void {
  setPosition(parseLinkQuery(query).snapshot());
  const params = new URLSearchParams(query);
  useEditor.setState({
    orientation: params.get('side') === 'black' ? 'black' : 'white',
    mate: Number(params.get('mate')) || undefined,
  });
  navigate('/editor', { replace: true });
}

export default function EditorScreen({ query }: ScreenProps): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { snapshot, earlier, orientation, mate } = useEditor();
  const [linkError, setLinkError] = useState<unknown>();
  const marks = useMemo(() => faultMarks(snapshot), [snapshot]);
  const variant = snapshot.variant.id;

  useLayoutEffect(() => {
    loadDraft();
    setLinkError(undefined);
    try {
      if (isLinkQuery(query)) openLink(query);
    } catch (error) {
      setLinkError(error);
    }
  }, [query]);

  if (linkError) return <LinkError error={linkError} back="/editor" />;
  return (
    <BoardLayout
      title={t('title')}
      top={<Palette />}
      bottom={<NextSteps snapshot={snapshot} orientation={orientation} mate={mate} />}
      board={
        <div className={styles.board} {...PIECE_DROP_TARGET}>
          <Board
            snapshot={snapshot}
            orientation={orientation}
            onFlip={() => useEditor.setState({ orientation: opposite(orientation) })}
            placement={PLACEMENT}
            onCellClick={applyTool}
            marks={marks}
          />
        </div>
      }
    >
      <Card className={styles.setup}>
        <VariantPicker
          value={variant}
          onChange={(id) => setPosition(changeVariant(snapshot, id))}
        />
        <Row fill className={styles.resets}>
          <Button
            size="small"
            icon={RotateCcw}
            onClick={() => setPosition(Snapshot.fromFen(variant))}
          >
            {t('start')}
          </Button>
          <Button size="small" icon={Trash2} onClick={() => setPosition(Snapshot.empty(variant))}>
            {t('clear')}
          </Button>
          <IconButton
            kind="secondary"
            size="small"
            icon={Undo2}
            label={t('undo')}
            disabled={earlier.length === 0}
            onClick={undo}
          />
        </Row>
        <div className={styles.turn}>
          <Segmented
            label={t('turn')}
            value={snapshot.turn}
            options={SIDES.map((value) => ({ value, label: common(`side.${value}`) }))}
            onChange={(turn) => setPosition(snapshot.with({ turn }))}
          />
          <EnPassantChoice snapshot={snapshot} />
        </div>
        <CastlingRights snapshot={snapshot} />
        <PositionField snapshot={snapshot} />
      </Card>
    </BoardLayout>
  );
}

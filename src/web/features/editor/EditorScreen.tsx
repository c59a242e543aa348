import { RotateCcw, Trash2, Undo2, X } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useMemo, useState } from 'react';
import type { Mark, Placement } from '../../../board/props.ts';
import { isLinkQuery } from '../../../game/link.ts';
import { Snapshot } from '../../../game/snapshot.ts';
import { opposite, SIDES } from '../../../rules/piece.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { BoardLayout } from '../../kit/ui/BoardLayout.tsx';
import { Button } from '../../kit/ui/Button.tsx';
import { Notice } from '../../kit/ui/feedback.tsx';
import { optionsOf, Segmented } from '../../kit/ui/fields.tsx';
import { Card, Row } from '../../kit/ui/Page.tsx';
import { Board } from '../../shared/board/Board.tsx';
import { presetVariants } from '../../shared/rule-sets/presets.ts';
import { RuleSetPicker } from '../../shared/rule-sets/RuleSetPicker.tsx';
import { LinkError } from '../../shared/share/send/LinkError.tsx';
import styles from './editor.module.css';
import { linkedDraft } from './editor-link.ts';
import {
  applyTool,
  loadDraft,
  setDraft,
  setLinkedDraft,
  setPosition,
  undo,
  useEditor,
} from './editor-state.ts';
import { changeVariant, movePiece, removePiece, standingOf } from './edits.ts';
import { Foldout } from './Foldout.tsx';
import { NextSteps } from './NextSteps.tsx';
import { Palette, PIECE_DROP_TARGET } from './Palette.tsx';
import { PositionFields } from './PositionField.tsx';
import { CastlingRights, EnPassantChoice } from './Rights.tsx';
import { TransformButtons } from './TransformButtons.tsx';
import { useText } from './texts/en.ts';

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
  setLinkedDraft(linkedDraft(query));
  const orientation = new URLSearchParams(query).get('side') === 'black' ? 'black' : 'white';
  useEditor.setState({ orientation, drawn: [] });
  navigate('/editor', { replace: true });
}

/** A new position is no longer the problem that was being edited. */
function startOver(snapshot: Snapshot): void {
  setDraft({ snapshot });
  useEditor.setState({ drawn: [] });
}

export default function EditorScreen({ query }: ScreenProps): ReactNode {
  const t = useText();
  const { snapshot, terms, earlier, orientation, drawn } = useEditor();
  const [linkError, setLinkError] = useState<unknown>();
  const marks = useMemo(() => faultMarks(snapshot), [snapshot]);
  const standing = useMemo(() => standingOf(snapshot), [snapshot]);
  const { variant } = snapshot;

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
      folded
      title={t('title')}
      top={<Palette />}
      notices={
        <div className={styles.standing}>
          <Notice tone={standing ? (standing === 'legal' ? 'success' : 'info') : 'warning'}>
            {standing ? t(standing) : describeError(snapshot.error())}
          </Notice>
          <Button
            kind="secondary"
            icon={Undo2}
            label={t('undo')}
            disabled={earlier.length === 0}
            onClick={undo}
          />
        </div>
      }
      dock={<NextSteps standing={standing} />}
      board={
        <div className={styles.board} {...PIECE_DROP_TARGET}>
          <Board
            snapshot={snapshot}
            orientation={orientation}
            onFlip={() => useEditor.setState({ orientation: opposite(orientation) })}
            placement={PLACEMENT}
            onCellClick={applyTool}
            marks={marks}
            userShapes={drawn}
            onUserShapesChange={(shapes) => useEditor.setState({ drawn: shapes })}
          />
        </div>
      }
    >
      <Card className={styles.setup}>
        {terms && (
          <div className={styles.terms}>
            <p>
              {[t('problem', { stipulation: terms.stipulation }), terms.author]
                .filter(Boolean)
                .join(' · ')}
            </p>
            <Button
              size="small"
              icon={X}
              label={t('dropProblem')}
              onClick={() => setDraft({ snapshot })}
            />
          </div>
        )}
        <Row fill className={styles.resets}>
          <Button
            size="small"
            icon={RotateCcw}
            onClick={() => startOver(Snapshot.fromFen(variant))}
          >
            {t('start')}
          </Button>
          <Button size="small" icon={Trash2} onClick={() => startOver(Snapshot.empty(variant))}>
            {t('clear')}
          </Button>
        </Row>
        <div className={styles.turn}>
          <Segmented
            label={t('turn')}
            value={snapshot.turn}
            options={optionsOf(SIDES, (value) => t(`common.side.${value}`))}
            onChange={(turn) => setPosition(snapshot.with({ turn }))}
          />
          <EnPassantChoice snapshot={snapshot} />
        </div>
        <RuleSetPicker
          value={variant}
          others={presetVariants()}
          onChange={(chosen) => setPosition(changeVariant(snapshot, chosen))}
        />
        <CastlingRights snapshot={snapshot} />
        <Foldout title={t('transform.title')}>
          <TransformButtons draft={{ snapshot, terms }} />
        </Foldout>
        <PositionFields snapshot={snapshot} />
      </Card>
    </BoardLayout>
  );
}

import { ArrowUp, ArrowUpToLine, Grid3x3, MessageSquareText, Trash2, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DIAGRAM_NAG } from '../../../exercise/chapter.ts';
import type { GameNode, MoveNode } from '../../../game/tree.ts';
import { displayMove } from '../../../notation/cells.ts';
import { glyphSymbol } from '../../../notation/pgn/glyph-symbols.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { TextArea } from '../../kit/ui/fields.tsx';
import { useKeys } from '../../shared/game/use-keys.ts';
import type { Study } from '../../shared/studies/study.ts';
import {
  isOnMainline,
  neighbourVariation,
  promoteVariation,
} from '../../shared/studies/tree-edits.ts';
import { GLYPH_GROUPS, toggleGlyph } from './glyphs.ts';
import styles from './MoveTools.module.css';
import { remarkIn, remarkOf, setRemark } from './notes.ts';
import { useText } from './texts/en.ts';
import { moveNumbers, movePrefix } from './tree-layout.ts';

/** Far below what the PGN reader takes, so that whatever is typed can be read back. */
const LONGEST_COMMENT = 10_000;

interface ToolsProps {
  readonly study: Study;
}

interface Typed {
  readonly node: GameNode;
  readonly text: string;
}

function currentMove({ game: { current } }: Study): MoveNode | undefined {
  return current.parent?.children.find((child) => child === current);
}

function NoteEditor({ study }: ToolsProps): ReactNode {
  const t = useText();
  const { game } = study;
  const node = game.current;
  const move = currentMove(study);
  // A stored comment is trimmed, which would swallow each space as it is typed.
  const [typed, setTyped] = useState<Typed>();
  const [typedBefore, setTypedBefore] = useState<Typed>();
  const startingRemark = node.startingComments.join(' ');
  const opensVariation = node.parent?.children[0] !== node;
  const name = move && `${movePrefix(move, moveNumbers(game))} ${displayMove(move.move.san)}`;
  const label = name ? t('tree.comment', { move: name }) : t('tree.gameComment');
  return (
    <div className={styles.editor}>
      <TextArea
        hideLabel
        label={label}
        placeholder={label}
        rows={2}
        maxLength={LONGEST_COMMENT}
        value={typed?.node === node ? typed.text : remarkOf(node)}
        onChange={(text) => {
          setTyped({ node, text });
          const change = (): void => setRemark(node, text);
          // A comment that comes or goes breaks a row of the tree, or joins two.
          if (remarkOf(node) && remarkIn(text) && !study.canRestore) study.reword(change);
          else study.edit(change);
        }}
      />
      {move && (opensVariation || startingRemark || typedBefore?.node === node) && (
        <TextArea
          hideLabel
          label={t('tree.commentBefore', { move: name })}
          placeholder={t('tree.commentBefore', { move: name })}
          rows={1}
          maxLength={LONGEST_COMMENT}
          value={typedBefore?.node === node ? typedBefore.text : startingRemark}
          onChange={(text) => {
            setTypedBefore({ node, text });
            study.edit(() => {
              node.startingComments = [text.trim()].filter(Boolean);
            });
          }}
        />
      )}
      {GLYPH_GROUPS.map((group) => (
        <div key={group[0]} className={styles.glyphs}>
          {group.map((glyph) => (
            <Button
              key={glyph}
              size="small"
              aria-label={t(`glyph.${glyph}`)}
              title={t(`glyph.${glyph}`)}
              aria-pressed={node.nags.includes(glyph)}
              disabled={!move}
              onClick={() => study.edit(() => toggleGlyph(node, glyph))}
            >
              {glyphSymbol(glyph)}
            </Button>
          ))}
        </div>
      ))}
    </div>
  );
}

/** What can be done to the current move. */
export function MoveTools({ study }: ToolsProps): ReactNode {
  const t = useText();
  const [annotating, setAnnotating] = useState(false);
  const node = study.game.current;
  const move = currentMove(study);
  const inVariation = !isOnMainline(node);
  const switchTo = (step: 1 | -1): (() => void) | undefined => {
    const neighbour = neighbourVariation(node, step);
    return neighbour && (() => study.goTo(neighbour));
  };
  useKeys({ ArrowUp: switchTo(-1), ArrowDown: switchTo(1) });
  return (
    <>
      <div className={styles.tools}>
        <Button
          size="small"
          icon={MessageSquareText}
          label={t('tree.annotate')}
          aria-pressed={annotating}
          onClick={() => setAnnotating(!annotating)}
        />
        <Button
          size="small"
          icon={Grid3x3}
          label={t('tree.diagram')}
          aria-pressed={node.nags.includes(DIAGRAM_NAG)}
          disabled={!move}
          onClick={() => study.edit(() => toggleGlyph(node, DIAGRAM_NAG))}
        />
        <Button
          size="small"
          icon={ArrowUp}
          label={t('tree.promote')}
          disabled={!inVariation}
          onClick={() => study.edit((game) => promoteVariation(game, node))}
        />
        <Button
          size="small"
          icon={ArrowUpToLine}
          label={t('tree.makeMain')}
          disabled={!inVariation}
          onClick={() => study.edit((game) => game.promote(node))}
        />
        <Button
          size="small"
          icon={Trash2}
          label={t('tree.remove')}
          disabled={!move}
          onClick={() => move && study.remove(move)}
        />
        <Button
          size="small"
          icon={Undo2}
          label={t('tree.restore')}
          disabled={!study.canRestore}
          onClick={() => study.restore()}
        />
      </div>
      {annotating && <NoteEditor study={study} />}
    </>
  );
}

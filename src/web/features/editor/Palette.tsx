import { Eraser, Hand } from 'lucide-react';
import type { DragEvent, HTMLAttributes, ReactNode } from 'react';
import { pieceDataUrl } from '../../../diagram/pieces.ts';
import { type Piece, SIDES } from '../../../rules/piece.ts';
import type { Variant } from '../../../rules/variant.ts';
import { Button } from '../../kit/ui/Button.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { pieceName } from '../../shared/rule-sets/piece-name.ts';
import styles from './editor.module.css';
import { setPosition, type Tool, useEditor } from './editor-state.ts';
import { placePiece, samePiece } from './edits.ts';
import { useText } from './texts/en.ts';

const PIECE_TYPE = 'application/x-triagonal-piece';
const SIDE_TOOLS = { white: 'move', black: 'erase' } as const;
const TOOL_ICONS = { move: Hand, erase: Eraser };

function choose(tool: Tool): void {
  useEditor.setState({ tool });
}

function cellUnder({ clientX, clientY }: DragEvent): string | undefined {
  const cell = document.elementFromPoint(clientX, clientY)?.closest('[data-cell]');
  return cell?.getAttribute('data-cell') ?? undefined;
}

/** For the element around the board, so that it takes pieces dragged from the palette. */
export const PIECE_DROP_TARGET: HTMLAttributes<HTMLElement> = {
  onDragOver(event) {
    if (event.dataTransfer.types.includes(PIECE_TYPE) && cellUnder(event)) event.preventDefault();
  },
  onDrop(event) {
    const piece = event.dataTransfer.getData(PIECE_TYPE);
    const cell = cellUnder(event);
    if (!piece || !cell) return;
    event.preventDefault();
    setPosition(placePiece(useEditor.getState().snapshot, cell, JSON.parse(piece)));
  },
};

interface PieceButtonProps {
  readonly variant: Variant;
  readonly piece: Piece;
  readonly chosen: boolean;
}

function PieceButton({ variant, piece, chosen }: PieceButtonProps): ReactNode {
  const name = pieceName(variant, piece);
  return (
    <button
      type="button"
      className={styles.piece}
      aria-label={name}
      aria-pressed={chosen}
      title={name}
      draggable
      onDragStart={({ dataTransfer }) => dataTransfer.setData(PIECE_TYPE, JSON.stringify(piece))}
      onClick={() => choose(chosen ? 'move' : piece)}
    >
      <img src={pieceDataUrl(piece, variant)} alt="" draggable={false} />
    </button>
  );
}

export function Palette(): ReactNode {
  const t = useText();
  const { tool, snapshot } = useEditor();
  const chosenPiece = typeof tool === 'string' ? undefined : tool;
  return (
    <Card className={styles.palette} aria-label={t('palette')}>
      {SIDES.map((side) => (
        <div key={side} className={styles.pieces}>
          {snapshot.variant.roles.map((role) => (
            <PieceButton
              key={role}
              variant={snapshot.variant}
              piece={{ side, role }}
              chosen={samePiece(chosenPiece, { side, role })}
            />
          ))}
          <Button
            className={styles.tool}
            icon={TOOL_ICONS[SIDE_TOOLS[side]]}
            label={t(`tool.${SIDE_TOOLS[side]}`)}
            aria-pressed={tool === SIDE_TOOLS[side]}
            onClick={() => choose(SIDE_TOOLS[side])}
          />
        </div>
      ))}
      <p className={styles.help}>{t(`help.${typeof tool === 'string' ? tool : 'piece'}`)}</p>
    </Card>
  );
}

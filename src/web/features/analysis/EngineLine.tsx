import { ChevronDown, ChevronUp } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useMemo, useRef, useState } from 'react';
import type { Line } from '../../../engine/types.ts';
import type { Move } from '../../../game/move.ts';
import type { Snapshot } from '../../../game/snapshot.ts';
import { numberMoves } from '../../../review/numbered-moves.ts';
import { whiteView } from '../../../review/white-view.ts';
import { WrittenMove } from '../../shared/board/WrittenMove.tsx';
import { scoreText } from '../../shared/engine/score-text.ts';
import { useText } from './texts/en.ts';

/** Moves that the board shows without their being added to the game. */
export interface Preview {
  readonly moves: readonly Move[];
  /** A finger cannot hover, so its preview stays until it is ended. */
  readonly stays: boolean;
}

export interface EngineLineProps {
  readonly snapshot: Snapshot;
  readonly line: Line;
  readonly preview: Preview | undefined;
  readonly onPreview: (preview: Preview | undefined) => void;
  readonly onPlay: (moves: readonly Move[]) => void;
}

/** Pointing at a move, or reaching it by the keys or a tap, previews it. A click plays up to it. */
export function EngineLine(props: EngineLineProps): ReactNode {
  const { snapshot, line, preview, onPreview, onPlay } = props;
  const t = useText();
  const [isWhole, setWhole] = useState(false);
  const isTouched = useRef(false);
  const numbered = useMemo(
    () => numberMoves(snapshot.variant, snapshot.fen(), line.moves),
    [snapshot, line],
  );
  const { score, chance } = whiteView(snapshot.variant, line.score, snapshot.turn);
  const upTo = (index: number): Move[] => numbered.slice(0, index + 1).map(({ move }) => move);
  const endPreview = (): void => {
    if (!preview?.stays) onPreview(undefined);
  };
  const stepByKey = (event: KeyboardEvent<HTMLElement>): void => {
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const neighbour = { ArrowLeft: previousElementSibling, ArrowRight: nextElementSibling }[
      event.key
    ];
    if (neighbour === undefined) return;
    event.preventDefault();
    setWhole(true);
    if (neighbour instanceof HTMLElement) neighbour.focus();
  };
  return (
    <li>
      <b data-leader={chance < 0.5 ? 'black' : 'white'}>{scoreText(score)}</b>
      <div data-whole={isWhole} onPointerLeave={endPreview}>
        {numbered.map(({ move, prefix }, index) => (
          <button
            // biome-ignore lint/suspicious/noArrayIndexKey: the focus stays put as the line changes
            key={index}
            type="button"
            tabIndex={index === 0 ? 0 : -1}
            aria-current={preview?.moves.at(-1) === move || undefined}
            onPointerMove={({ pointerType }) => {
              if (pointerType === 'mouse' && preview?.moves.at(-1) !== move)
                onPreview({ moves: upTo(index), stays: false });
            }}
            onPointerDown={({ pointerType }) => {
              isTouched.current = pointerType !== 'mouse';
            }}
            onFocus={({ target }) => {
              if (target.matches(':focus-visible')) onPreview({ moves: upTo(index), stays: false });
            }}
            onBlur={endPreview}
            onKeyDown={stepByKey}
            onClick={() => {
              if (isTouched.current) onPreview({ moves: upTo(index), stays: true });
              else onPlay(upTo(index));
              isTouched.current = false;
            }}
          >
            {prefix && <small>{prefix} </small>}
            <WrittenMove move={move} variant={snapshot.variant} />
          </button>
        ))}
      </div>
      {numbered.length > 1 && (
        <button
          type="button"
          aria-label={t('engine.wholeLine')}
          title={t('engine.wholeLine')}
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? <ChevronUp aria-hidden size={16} /> : <ChevronDown aria-hidden size={16} />}
        </button>
      )}
    </li>
  );
}

import { type KeyboardEvent, type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react';
import type { Role, Side } from '../../rules/piece.ts';
import { focusedNear } from '../host/focus.ts';
import { useWords } from '../host/host.ts';
import { PieceImage } from '../host/widgets.tsx';
import { promotionKeys } from '../model/promotion-keys.ts';
import styles from './PromotionPicker.module.css';

interface PromotionPickerProps {
  readonly stage: RefObject<HTMLElement | null>;
  readonly cell: string;
  readonly side: Side;
  readonly onPick: (role: Role) => void;
  readonly onCancel: () => void;
}

const MARGIN = 8;

/** Just below the promotion cell, or in the middle of a board that does not show it flat. */
function place(dialog: HTMLElement, stage: HTMLElement, cell: string): void {
  const anchor = stage.querySelector(`[data-cell="${cell}"]`);
  const { left, top, width, height } = (anchor ?? stage).getBoundingClientRect();
  const clamp = (wanted: number, room: number): string =>
    `${Math.max(MARGIN, Math.min(wanted, room - MARGIN))}px`;
  const y = anchor ? top + height + MARGIN : top + (height - dialog.offsetHeight) / 2;
  dialog.style.left = clamp(
    left + (width - dialog.offsetWidth) / 2,
    innerWidth - dialog.offsetWidth,
  );
  dialog.style.top = clamp(y, innerHeight - dialog.offsetHeight);
}

export function PromotionPicker(props: PromotionPickerProps): ReactNode {
  const { stage, cell, side, onPick, onCancel } = props;
  const words = useWords();
  const keys = promotionKeys(words.variant, words.language === 'de');
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const board = stage.current;
    if (!dialog || !board) return;
    const opener = focusedNear(dialog);
    dialog.showModal();
    const follow = (): void => place(dialog, board, cell);
    follow();
    // A phone that is turned would leave it outside the window.
    addEventListener('resize', follow);
    return () => {
      removeEventListener('resize', follow);
      dialog.close();
      // React hands the focus back to where it was before this commit, so wait until it has.
      queueMicrotask(() => opener?.focus());
    };
  }, [stage, cell]);

  const onKeyDown = (event: KeyboardEvent<HTMLDialogElement>): void => {
    const typed = event.ctrlKey || event.metaKey ? '' : event.key.toUpperCase();
    const choice = keys.find(({ accepted }) => accepted.includes(typed));
    const focused = focusedNear(event.currentTarget);
    if (choice) onPick(choice.role);
    else if (event.key === 'ArrowLeft') (focused?.previousElementSibling as HTMLElement)?.focus();
    else if (event.key === 'ArrowRight') (focused?.nextElementSibling as HTMLElement)?.focus();
    else return;
    event.preventDefault();
  };

  return (
    <dialog
      ref={ref}
      className={styles.picker}
      aria-label={words.t('promoteTo')}
      onCancel={onCancel}
      onKeyDown={onKeyDown}
      onPointerDown={({ target, currentTarget }) => target === currentTarget && onCancel()}
    >
      <div className={styles.choices}>
        {keys.map(({ role, accepted: [key] }) => (
          <button
            key={role}
            type="button"
            data-promotion={role}
            aria-keyshortcuts={key}
            onClick={() => onPick(role)}
          >
            <PieceImage piece={{ side, role }} />
            {words.role(role)}
            <kbd aria-hidden>{key}</kbd>
          </button>
        ))}
      </div>
    </dialog>
  );
}

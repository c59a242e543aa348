import { type KeyboardEvent, type ReactNode, type RefObject, useLayoutEffect, useRef } from 'react';
import { pieceDataUrl } from '../../diagram/pieces.ts';
import { parseRole, ROLE_LETTERS } from '../../notation/letters.ts';
import type { Role, Side } from '../../rules/piece.ts';
import { useCommonText } from '../../web/kit/i18n/texts/index.ts';
import { useBoardText } from '../texts/index.ts';
import styles from './overlays.module.css';

interface PromotionPickerProps {
  readonly stage: RefObject<HTMLElement | null>;
  readonly cell: string;
  readonly side: Side;
  readonly roles: readonly Role[];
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
  const { stage, cell, side, roles, onPick, onCancel } = props;
  const t = useBoardText();
  const common = useCommonText();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    if (!dialog || !stage.current) return;
    dialog.showModal();
    place(dialog, stage.current, cell);
    return () => {
      dialog.close();
      // React hands the focus back to where it was before this commit, so wait until it has.
      queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
    };
  }, [stage, cell]);

  const onKeyDown = (event: KeyboardEvent<HTMLDialogElement>): void => {
    const role = event.ctrlKey || event.metaKey ? undefined : parseRole(event.key);
    const focused = document.activeElement;
    if (role && roles.includes(role)) onPick(role);
    else if (event.key === 'ArrowLeft') (focused?.previousElementSibling as HTMLElement)?.focus();
    else if (event.key === 'ArrowRight') (focused?.nextElementSibling as HTMLElement)?.focus();
    else return;
    event.preventDefault();
  };

  return (
    <dialog
      ref={ref}
      className={styles.picker}
      aria-label={t('promoteTo')}
      onCancel={onCancel}
      onKeyDown={onKeyDown}
      onPointerDown={({ target, currentTarget }) => target === currentTarget && onCancel()}
    >
      <div className={styles.choices}>
        {roles.map((role) => (
          <button
            key={role}
            type="button"
            data-promotion={role}
            aria-keyshortcuts={ROLE_LETTERS[role]}
            onClick={() => onPick(role)}
          >
            <img src={pieceDataUrl({ side, role })} alt="" draggable={false} />
            {common(`role.${role}`)}
          </button>
        ))}
      </div>
    </dialog>
  );
}

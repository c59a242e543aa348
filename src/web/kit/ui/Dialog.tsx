import { Trash2, X } from 'lucide-react';
import { type ReactNode, Suspense, useId, useLayoutEffect, useRef, useState } from 'react';
import { useCommonText } from '../i18n/texts/en.ts';
import { Button, type ButtonProps } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Dialog.module.css';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { ErrorNotice } from './feedback.tsx';
import { Toasts } from './toast.tsx';
import { useResting } from './use-resting.ts';

export interface DialogProps {
  readonly onClose: () => void;
  readonly title: string;
  readonly wide?: boolean;
  /** Buttons for the foot. */
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ onClose, title, wide, actions, children }: DialogProps): ReactNode {
  const t = useCommonText();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  // A double tap that opens it would close it again, or press whatever lies under the finger.
  const [isResting] = useResting(true);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing it before it leaves the page is what hands the focus back.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      className={classes(styles.dialog, wide && styles.wide)}
      onCancel={(event) => {
        // A file input's own `cancel` bubbles up here too.
        if (event.target !== event.currentTarget) return;
        // Its owner closes it, and may have a reason not to.
        event.preventDefault();
        onClose();
      }}
      onMouseDown={(event) => {
        if (event.target === event.currentTarget && !isResting) onClose();
      }}
    >
      <div className={styles.content} data-resting={isResting}>
        <div className={styles.head}>
          <h2 id={titleId}>{title}</h2>
          <Button icon={X} label={t('close')} onClick={onClose} />
        </div>
        {children}
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      <Toasts />
    </dialog>
  );
}

interface ConfirmDialogProps extends Omit<DialogProps, 'actions'> {
  readonly confirmLabel: string;
  readonly danger?: boolean;
  readonly onConfirm: () => void;
}

export function ConfirmDialog({
  confirmLabel,
  danger,
  onConfirm,
  ...props
}: ConfirmDialogProps): ReactNode {
  const t = useCommonText();
  const confirm = (): void => {
    props.onClose();
    onConfirm();
  };
  return (
    <Dialog
      {...props}
      actions={
        <>
          <Button onClick={props.onClose}>{t('cancel')}</Button>
          <Button kind={danger ? 'danger' : 'primary'} onClick={confirm}>
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}

interface OpenerProps extends Omit<ButtonProps, 'onClick'> {
  /** Its dialog, which may be lazy. */
  readonly opens: (close: () => void) => ReactNode;
  readonly onClick?: () => void;
}

/** A button with a dialog of its own, which closes if the button is disabled meanwhile. */
export function Opener({ opens, onClick, ...button }: OpenerProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  if (isOpen && button.disabled) setOpen(false);
  const close = (): void => setOpen(false);
  // The screen behind it may be a game on a clock, and must outlast a dialog that cannot be loaded.
  const failure = (error: unknown): ReactNode => (
    <Dialog title={button.label ?? String(button.children)} onClose={close}>
      <ErrorNotice error={error} />
    </Dialog>
  );
  const open = (): void => {
    onClick?.();
    setOpen(true);
  };
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={open} />
      {isOpen && (
        <ErrorBoundary fallback={failure}>
          <Suspense>{opens(close)}</Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}

interface DialogButtonProps extends Omit<OpenerProps, 'opens' | 'children'> {
  /** The button's words, unless it has a `label`. */
  readonly text?: string;
  /** The dialog's, if not the button's name. */
  readonly heading?: string;
  readonly children?: ReactNode;
}

/** Shows its children in a dialog. */
export function DialogButton({ text, heading, children, ...button }: DialogButtonProps): ReactNode {
  const title = heading ?? text ?? button.label ?? '';
  return (
    <Opener
      {...button}
      opens={(close) => (
        <Dialog title={title} onClose={close}>
          {children}
        </Dialog>
      )}
    >
      {text}
    </Opener>
  );
}

type ConfirmButtonProps = DialogButtonProps & Pick<ConfirmDialogProps, 'onConfirm' | 'danger'>;

/** Asks before it acts. One without words deletes something. Its children say what will happen. */
export function ConfirmButton(props: ConfirmButtonProps): ReactNode {
  const { text, heading, children, danger = true, onConfirm, ...button } = props;
  const t = useCommonText();
  const asked = {
    title: heading ?? text ?? button.label ?? '',
    confirmLabel: text ?? t('delete'),
    danger,
    onConfirm,
  };
  const ask = (close: () => void): ReactNode => (
    <ConfirmDialog {...asked} onClose={close}>
      {children && <p>{children}</p>}
    </ConfirmDialog>
  );
  return (
    <Opener icon={text ? undefined : Trash2} {...button} opens={ask}>
      {text}
    </Opener>
  );
}

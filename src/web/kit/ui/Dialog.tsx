import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { useCommonText } from '../i18n/texts/en.ts';
import { Button, IconButton } from './Button.tsx';
import { classes } from './classes.ts';
import styles from './Dialog.module.css';
import { Toasts } from './toast.tsx';

export interface DialogProps {
  readonly open: boolean;
  readonly onClose: () => void;
  readonly title: string;
  readonly wide?: boolean;
  /** Buttons for the foot. */
  readonly actions?: ReactNode;
  readonly children?: ReactNode;
}

function OpenDialog({ onClose, title, wide, actions, children }: DialogProps): ReactNode {
  const t = useCommonText();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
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
        if (event.target === event.currentTarget) onClose();
      }}
    >
      <div className={styles.content}>
        <div className={styles.head}>
          <h2 id={titleId}>{title}</h2>
          <IconButton icon={X} label={t('close')} onClick={onClose} />
        </div>
        {children}
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      <Toasts />
    </dialog>
  );
}

/** A modal dialog. Its children exist only while it is open. */
export function Dialog(props: DialogProps): ReactNode {
  return props.open && <OpenDialog {...props} />;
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

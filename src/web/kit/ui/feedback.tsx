import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeError } from '../errors/describe-error.ts';
import { useCommonText } from '../i18n/texts/en.ts';
import { Button, LinkButton } from './Button.tsx';
import styles from './feedback.module.css';
import { Page, Row } from './Page.tsx';

const TONE_ICONS = {
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  readonly tone?: keyof typeof TONE_ICONS;
  readonly actions?: ReactNode;
  /** Adds a button that dismisses it. */
  readonly onClose?: () => void;
  readonly children: ReactNode;
}

/** A message that stays in the page. */
export function Notice({ tone = 'info', actions, onClose, children }: NoticeProps): ReactNode {
  const t = useCommonText();
  const Icon = TONE_ICONS[tone];
  return (
    <div role={tone === 'danger' ? 'alert' : 'status'} className={styles.notice} data-tone={tone}>
      <div className={styles.message}>
        <Icon aria-hidden size={18} />
        <div>{children}</div>
      </div>
      {(actions || onClose) && (
        <div className={styles.actions}>
          {actions}
          {onClose && <Button size="small" icon={X} label={t('close')} onClick={onClose} />}
        </div>
      )}
    </div>
  );
}

/** Nothing while there is no error. */
export function ErrorNotice({ error }: { readonly error: unknown }): ReactNode {
  return error !== undefined && <Notice tone="danger">{describeError(error)}</Notice>;
}

interface DeadEndProps {
  readonly title: string;
  /** A screen to go on to, and the words for it. */
  readonly to: string;
  readonly way: string;
  /** What is wrong. */
  readonly children: ReactNode;
}

/** In place of a screen whose address leads to nothing that can be shown. */
export function DeadEnd({ title, to, way, children }: DeadEndProps): ReactNode {
  return (
    <Page narrow title={title}>
      <Notice tone="danger">{children}</Notice>
      <Row>
        <LinkButton kind="primary" to={to}>
          {way}
        </LinkButton>
      </Row>
    </Page>
  );
}

export function Spinner({ label }: { readonly label?: string }): ReactNode {
  const t = useCommonText();
  return <span role="img" aria-label={label ?? t('loading')} className={styles.spinner} />;
}

/** In place of a screen that is on its way. */
export function ScreenSpinner(): ReactNode {
  return (
    <div className={styles.loading}>
      <Spinner />
    </div>
  );
}

/** `value` runs from 0 to 1. */
export function ProgressBar({
  value,
  label,
}: {
  readonly value: number;
  readonly label: string;
}): ReactNode {
  return <progress className={styles.progress} value={value} aria-label={label} />;
}

interface EmptyStateProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      <Icon aria-hidden size={36} strokeWidth={1.5} />
      <p>{title}</p>
      {children}
    </div>
  );
}

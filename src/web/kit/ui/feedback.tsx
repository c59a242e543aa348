import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonText } from '../i18n/texts/en.ts';
import styles from './feedback.module.css';

const TONE_ICONS = {
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  readonly tone?: keyof typeof TONE_ICONS;
  readonly actions?: ReactNode;
  readonly children: ReactNode;
}

/** A message that stays in the page. */
export function Notice({ tone = 'info', actions, children }: NoticeProps): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <div role={tone === 'danger' ? 'alert' : 'status'} className={styles.notice} data-tone={tone}>
      <div className={styles.message}>
        <Icon aria-hidden size={18} />
        <div>{children}</div>
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

export function Spinner({ label }: { readonly label?: string }): ReactNode {
  const t = useCommonText();
  return <span role="img" aria-label={label ?? t('loading')} className={styles.spinner} />;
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

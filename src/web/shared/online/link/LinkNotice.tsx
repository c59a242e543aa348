import { ServerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { reloadApp } from '../../../kit/offline/offline.ts';
import { Button, LinkButton } from '../../../kit/ui/Button.tsx';
import { EmptyState, Notice } from '../../../kit/ui/feedback.tsx';
import { Card, Page } from '../../../kit/ui/Page.tsx';
import styles from '../online.module.css';
import { useText } from '../texts/en.ts';
import { LateWarning } from './LateWarning.tsx';
import { useLink } from './shared-link.ts';

/** Says what is wrong with the connection, if anything is. `children` say what its loss means. */
export function LinkNotice({ children }: { readonly children?: ReactNode }): ReactNode {
  const t = useText();
  const { status, refusal } = useLink();
  if (status === 'offline')
    return (
      <LateWarning>
        {t('link.offline')} {children}
      </LateWarning>
    );
  if (status === 'crowded')
    return <Notice tone="warning">{t('refusal.too-many-connections')}</Notice>;
  if (status === 'turned-away' && refusal)
    return <Notice tone="danger">{t(`refusal.${refusal.code}`)}</Notice>;
  if (status !== 'outdated') return null;
  const reload = <Button onClick={() => void reloadApp()}>{t('link.reload')}</Button>;
  return (
    <Notice tone="danger" actions={reload}>
      {t('refusal.wrong-version')}
    </Notice>
  );
}

export function NeedsServer(): ReactNode {
  const t = useText();
  return (
    <Page title={t('title')} narrow>
      <Card>
        <EmptyState icon={ServerOff} title={t('link.noServer')}>
          <p>{t('link.noServerHelp')}</p>
          <code className={styles.command}>triagonal serve</code>
          <LinkButton to="/">{t('link.playHere')}</LinkButton>
        </EmptyState>
      </Card>
    </Page>
  );
}

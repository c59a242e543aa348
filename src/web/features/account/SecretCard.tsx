import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../kit/ui/Button.tsx';
import { copyText } from '../../kit/ui/clipboard.ts';
import { download, fileName } from '../../kit/ui/download.ts';
import { Card, Row } from '../../kit/ui/Page.tsx';
import styles from '../../shared/online/online.module.css';
import { useText } from './texts/en.ts';

/** A recovery code or a bot's token. The server keeps only its hash, so it is shown once. */
export interface Secret {
  readonly kind: 'code' | 'token';
  readonly value: string;
}

interface SecretCardProps {
  readonly secret: Secret;
  readonly name: string;
  readonly onDone: () => void;
}

export function SecretCard({ secret: { kind, value }, name, onDone }: SecretCardProps): ReactNode {
  const t = useText();
  const title = t(`${kind}.title`);
  const note = [location.href.split('#')[0], `${t('name')}: ${name}`, `${title}: ${value}`, ''];
  return (
    <Card title={title}>
      <p>{t(`${kind}.help`)}</p>
      <code className={styles.command}>{value}</code>
      <Row fill>
        <Button icon={Copy} onClick={() => void copyText(value)}>
          {t('common.copy')}
        </Button>
        <Button
          icon={Download}
          onClick={() =>
            download(
              `${fileName('triagonal', title, name, location.hostname)}.txt`,
              note.join('\n'),
            )
          }
        >
          {t('common.save')}
        </Button>
        <Button kind="primary" onClick={onDone}>
          {t('kept')}
        </Button>
      </Row>
    </Card>
  );
}

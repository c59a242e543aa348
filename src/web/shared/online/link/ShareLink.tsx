import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '../../../kit/i18n/language.ts';
import { Button } from '../../../kit/ui/Button.tsx';
import { copyText } from '../../../kit/ui/clipboard.ts';
import { Notice } from '../../../kit/ui/feedback.tsx';
import { TextField } from '../../../kit/ui/fields.tsx';
import styles from '../online.module.css';
import { useText } from '../texts/en.ts';
import { shareAddress } from './share-address.ts';
import { useLink } from './shared-link.ts';

/** A link to copy, and a word on who can open it. */
export function ShareLink({
  path,
  label,
}: {
  readonly path: string;
  readonly label: string;
}): ReactNode {
  const t = useText();
  const { url, reaches } = shareAddress(path, useLink().reach, location.href, useLanguage());
  return (
    <>
      <div className={styles.fieldWithButton}>
        <TextField label={label} value={url} readOnly onFocus={({ target }) => target.select()} />
        <Button kind="primary" icon={Copy} onClick={() => void copyText(url)}>
          {t('common.copy')}
        </Button>
      </div>
      {reaches === 'this-network' && <p className="muted">{t('reach.thisNetwork')}</p>}
      {reaches === 'this-computer' && (
        <Notice tone="warning">
          {t('reach.thisComputer')}
          <code className={styles.command}>--host 0.0.0.0</code>
        </Notice>
      )}
    </>
  );
}

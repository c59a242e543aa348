import type { ReactNode } from 'react';
import { Button } from '../../kit/ui/Button.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { PlayerName } from '../../shared/online/club/parts.tsx';
import { reportFailure } from '../../shared/online/describe.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import lists from '../../shared/online/lists.module.css';
import { useText } from './texts/en.ts';

export function Blocks(): ReactNode {
  const t = useText();
  const { data = [], reload } = useResource('GET blocks');
  const unblock = (id: string): void =>
    void sharedLink().call('DELETE blocks/:id', { id }).then(reload, reportFailure);
  return (
    data.length > 0 && (
      <Card title={t('blocks.title')}>
        <ul className={lists.list}>
          {data.map(({ id, name, account }) => (
            <li key={id} className={lists.row}>
              <span className={lists.about}>
                <strong>
                  <PlayerName name={name} account={account} />
                </strong>
              </span>
              <Button size="small" onClick={() => unblock(id)}>
                {t('blocks.undo')}
              </Button>
            </li>
          ))}
        </ul>
      </Card>
    )
  );
}

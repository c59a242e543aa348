import type { ReactNode } from 'react';
import { Button } from '../../kit/ui/Button.tsx';
import { List, ListItem } from '../../kit/ui/List.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { PlayerName } from '../../shared/online/club/parts.tsx';
import { reportFailure } from '../../shared/online/describe.ts';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { useText } from './texts/en.ts';

export function Blocks(): ReactNode {
  const t = useText();
  const { data = [], reload } = useResource('GET blocks');
  const unblock = (id: string): void =>
    void sharedLink().call('DELETE blocks/:id', { id }).then(reload, reportFailure);
  return (
    data.length > 0 && (
      <Card title={t('blocks.title')}>
        <List>
          {data.map(({ id, name, account }) => (
            <ListItem key={id} title={<PlayerName name={name} account={account} />}>
              <Button size="small" onClick={() => unblock(id)}>
                {t('blocks.undo')}
              </Button>
            </ListItem>
          ))}
        </List>
      </Card>
    )
  );
}

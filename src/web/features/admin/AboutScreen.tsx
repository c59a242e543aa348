import type { ReactNode } from 'react';
import { Card } from '../../kit/ui/Page.tsx';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Pending } from '../../shared/online/club/parts.tsx';
import { Prose } from '../../shared/online/club/settings.tsx';
import { useText as useClubText } from '../../shared/online/club/texts/en.ts';
import { useText } from './texts/en.ts';

export default function AboutScreen(): ReactNode {
  const t = useText();
  const heading = useClubText();
  const club = useResource('GET club');
  return (
    <ClubPage title={club.data?.name || t('about')} narrow>
      <Pending {...club} />
      {(['contact', 'privacy'] as const).map(
        (part) =>
          club.data?.[part] && (
            <Card key={part} title={heading(part)}>
              <Prose text={club.data[part]} />
            </Card>
          ),
      )}
    </ClubPage>
  );
}

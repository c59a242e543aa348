import type { ReactNode } from 'react';
import { DEFAULT_VARIANT, VARIANT_IDS } from '../../../variants/built-in.ts';
import { navigate, type ScreenProps } from '../../kit/navigation/router.ts';
import { Card } from '../../kit/ui/Page.tsx';
import { VariantPicker } from '../../kit/ui/VariantPicker.tsx';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import styles from '../../shared/online/club/club.module.css';
import { useResource } from '../../shared/online/club/hooks.ts';
import { Pending, PlayerName, Table } from '../../shared/online/club/parts.tsx';
import { useSession } from '../../shared/online/session.ts';
import { ChallengeButton } from './ChallengeButton.tsx';
import { ListSwitch } from './ListSwitch.tsx';
import { describeRating } from './ratings.ts';
import { useText } from './texts/en.ts';

export default function LadderScreen({ query }: ScreenProps): ReactNode {
  const t = useText();
  const own = useSession()?.name;
  const asked = new URLSearchParams(query).get('variant');
  const variant = VARIANT_IDS.find((id) => id === asked) ?? DEFAULT_VARIANT;
  const ladder = useResource('GET ladder/:variant', { variant });
  const rows = ladder.data ?? [];
  return (
    <ClubPage title={t('ladder.title')} actions={<ListSwitch shown="ladder" />} narrow>
      <p className="muted">{t('ladder.lead')}</p>
      <VariantPicker
        value={variant}
        onChange={(id) => navigate(`/online/ladder?variant=${id}`, { replace: true })}
      />
      <Pending {...ladder} empty={t('ladder.empty')} />
      {rows.length > 0 && (
        <Card>
          <Table label={t('ladder.title')}>
            <thead>
              <tr>
                <th>#</th>
                <th className={styles.name}>{t('player')}</th>
                <th>{t('rating')}</th>
                <th className={styles.ifRoom}>{t('games')}</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {rows.map((row, index) => (
                <tr key={row.name} data-own={row.name === own}>
                  <td>{index + 1}</td>
                  <th scope="row" className={styles.name}>
                    <PlayerName name={row.name} bot={row.bot} account />
                  </th>
                  <td>{describeRating(row)}</td>
                  <td className={styles.ifRoom}>{row.games}</td>
                  <td>
                    {row.name !== own && <ChallengeButton name={row.name} variant={variant} />}
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
          {rows.some((row) => row.provisional) && <p className="muted">{t('provisional')}</p>}
        </Card>
      )}
    </ClubPage>
  );
}

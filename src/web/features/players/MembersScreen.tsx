import { type ReactNode, useDeferredValue, useState } from 'react';
import type { Listing, Member } from '../../../protocol/club/members.ts';
import { TERMS } from '../../../protocol/terms.ts';
import { DEFAULT_VARIANT } from '../../../variants/built-in.ts';
import { formatDate } from '../../kit/i18n/dates.ts';
import { Switch, TextField } from '../../kit/ui/fields.tsx';
import { Card } from '../../kit/ui/Page.tsx';
import { VariantPicker } from '../../kit/ui/VariantPicker.tsx';
import { ClubPage } from '../../shared/online/club/ClubPage.tsx';
import club from '../../shared/online/club/club.module.css';
import { useAttempt, useResource } from '../../shared/online/club/hooks.ts';
import { Failure, Pending, PlayerName, Table } from '../../shared/online/club/parts.tsx';
import { sharedLink } from '../../shared/online/link/shared-link.ts';
import { useSession } from '../../shared/online/session.ts';
import { NotifyPrompt } from '../../shared/online/slow/Notifications.tsx';
import { ChallengeButton } from './ChallengeButton.tsx';
import { ListSwitch } from './ListSwitch.tsx';
import styles from './players.module.css';
import { describeRating } from './ratings.ts';
import { useText } from './texts/en.ts';

function OwnListing({ onChanged }: { readonly onChanged: () => void }): ReactNode {
  const t = useText();
  const { data: listing, reload } = useResource('GET account/listing');
  const { error, run } = useAttempt();
  if (!listing) return null;
  const change = (changed: Partial<Listing>): void =>
    run(async () => {
      await sharedLink().call('POST account/listing', { ...listing, ...changed });
      reload();
      onChanged();
    });
  return (
    <Card>
      <Switch
        label={t('members.listed')}
        checked={listing.listed}
        onChange={(listed) => change({ listed })}
      />
      <Switch
        label={t('members.open')}
        checked={listing.listed && listing.openToSlowGames}
        disabled={!listing.listed}
        onChange={(openToSlowGames) => change({ openToSlowGames })}
      />
      <Failure error={error} />
      {listing.listed && listing.openToSlowGames && <NotifyPrompt />}
    </Card>
  );
}

function Standing({ online, lastSeen, openToSlowGames }: Member): ReactNode {
  const t = useText();
  return (
    <small className={styles.standing}>
      {online ? <b>{t('members.online')}</b> : t('members.seen', { date: formatDate(lastSeen) })}
      {openToSlowGames && <b>{t('members.isOpen')}</b>}
    </small>
  );
}

export default function MembersScreen(): ReactNode {
  const t = useText();
  const own = useSession()?.name;
  const [variant, setVariant] = useState(DEFAULT_VARIANT);
  const [name, setName] = useState('');
  const members = useResource('GET members', { variant, name: useDeferredValue(name) });
  const rows = members.data ?? [];
  return (
    <ClubPage title={t('members.title')} actions={<ListSwitch shown="members" />} narrow>
      {own && <OwnListing onChanged={members.reload} />}
      <VariantPicker value={variant} onChange={setVariant} />
      <TextField
        type="search"
        label={t('members.search')}
        hideLabel
        placeholder={t('members.search')}
        maxLength={TERMS.nameLength}
        value={name}
        onChange={setName}
      />
      <Pending {...members} empty={t('members.empty')} />
      {rows.length > 0 && (
        <Card>
          <Table label={t('members.title')}>
            <thead>
              <tr>
                <th className={club.name}>{t('player')}</th>
                <th>{t('rating')}</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {rows.map((row) => (
                <tr key={row.name} data-own={row.name === own}>
                  <th scope="row" className={club.name}>
                    <PlayerName name={row.name} account />
                    <Standing {...row} />
                  </th>
                  <td>{row.rating ? describeRating(row.rating) : '–'}</td>
                  <td>
                    {row.name !== own && (
                      <ChallengeButton name={row.name} variant={variant} byDays={!row.online} />
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Card>
      )}
    </ClubPage>
  );
}

import type { ClubSettings } from '../../protocol/club/moderation.ts';
import type { Db, Transaction } from '../platform/index.ts';

const UNSET: ClubSettings = {
  name: '',
  welcome: '',
  contact: '',
  privacy: '',
  signUp: 'open',
  organisers: 'anyone',
};

export async function clubSettings(db: Db): Promise<ClubSettings> {
  const rows = await db.all('club_settings');
  return { ...UNSET, ...Object.fromEntries(rows.map(({ name, value }) => [name, value])) };
}

/** Returns the names of those that were different. */
export async function changeSettings(
  transaction: Transaction,
  wanted: Partial<ClubSettings>,
): Promise<string[]> {
  const before: Record<string, string> = await clubSettings(transaction);
  const changes = Object.entries(wanted).filter(([name, value]) => value !== before[name]);
  for (const [name, value] of changes)
    await transaction.upsert('club_settings', ['name'], { name, value });
  return changes.map(([name]) => name);
}

import type { ClubSettings } from '../../protocol/club/moderation.ts';
import type { Db } from '../platform/storage/schema.ts';

const UNSET: ClubSettings = {
  name: '',
  welcome: '',
  contact: '',
  privacy: '',
  signUp: 'open',
  organisers: 'anyone',
};

export async function clubSettings(db: Db): Promise<ClubSettings> {
  const rows = await db.selectFrom('club_settings').selectAll().execute();
  return { ...UNSET, ...Object.fromEntries(rows.map(({ name, value }) => [name, value])) };
}

/** Returns the names of those that were different. */
export async function changeSettings(
  transaction: Db,
  wanted: Partial<ClubSettings>,
): Promise<string[]> {
  const before: Record<string, string> = await clubSettings(transaction);
  const changes = Object.entries(wanted).filter(([name, value]) => value !== before[name]);
  for (const [name, value] of changes)
    await transaction
      .insertInto('club_settings')
      .values({ name, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute();
  return changes.map(([name]) => name);
}

import type { Encounter, Report } from '../../protocol/club/moderation.ts';
import { CLUB_TERMS } from '../../protocol/club/terms.ts';
import { type Db, type Holding, randomId, type Transaction } from '../platform/index.ts';
import { type Met, personWith } from './encounters.ts';

/** A second report of the same thing by the same player takes the place of their first. */
export async function fileReport(
  transaction: Transaction,
  reporterKey: string,
  { kind, id, reason }: Encounter & { readonly reason: string },
  { other, ownName = '', quote = '' }: Met,
): Promise<void> {
  const { key: accused_key = '', name: accused_name = '' } = other ?? {};
  const what = { reporter_key: reporterKey, kind, about: kind === 'name' ? accused_key : id };
  const facts = { reporter_name: ownName, accused_key, accused_name, quote, reason };
  const row = { id: randomId(), ...what, ...facts, wall: Date.now() };
  await transaction.upsert('reports', ['reporter_key', 'kind', 'about'], row, ['reason']);
  await transaction.publish('reports');
}

/** The oldest page of them. */
export async function openReports(db: Db): Promise<Report[]> {
  const oldest = db.selectFrom('reports').selectAll().orderBy('wall').limit(CLUB_TERMS.adminPage);
  const reports: Report[] = [];
  for (const { id, kind, about, quote, reason, wall: date, ...who } of await oldest.execute()) {
    const reporter = await personWith(db, who.reporter_key, who.reporter_name);
    const accused = who.accused_key
      ? await personWith(db, who.accused_key, who.accused_name)
      : undefined;
    const encounter = { kind, id: kind === 'name' ? (accused?.name ?? '') : about };
    reports.push({ id, about: encounter, reporter, accused, quote, reason, date });
  }
  return reports;
}

export async function countReports(db: Db): Promise<number> {
  const counted = db.selectFrom('reports').select(({ fn }) => fn.countAll().as('count'));
  return Number((await counted.executeTakeFirstOrThrow()).count);
}

/** The export holds what a player has reported, but not what others have said of them. */
export const holding: Holding = {
  exported: async (db, key) => ({
    reports: await db
      .selectFrom('reports')
      .select(['kind', 'accused_name as name', 'reason', 'wall as date'])
      .where('reporter_key', '=', key)
      .orderBy('wall')
      .execute(),
  }),
  async deleted(transaction, key) {
    await transaction.delete('reports', { reporter_key: key });
    await transaction.delete('reports', { accused_key: key });
    await transaction.publish('reports');
  },
};

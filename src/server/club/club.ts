import type { Routes } from '../platform/http/routes.ts';
import type { Platform } from '../platform/platform.ts';
import type { Subject, TopicReaders } from '../platform/subject.ts';
import { publishTopic } from '../platform/topics.ts';
import { endInvitation, invite, validInvitations } from './invitations.ts';
import { logAct } from './log.ts';
import { changeSettings, clubSettings } from './settings.ts';

/** The club's own rules, which other subjects ask: its settings, invitations, blocks and log. */
export class Club implements Subject {
  readonly routes: Routes;
  readonly topics: TopicReaders;

  constructor({ storage }: Platform) {
    const { db } = storage;
    this.topics = {
      club: (_id, _principal, shared) =>
        shared(async () => {
          const { privacy, ...settings } = await clubSettings(db);
          return { ...settings, hasPrivacy: privacy !== '' };
        }),
    };
    this.routes = {
      'GET club': () => clubSettings(db),

      'POST club': (wanted, { principal }) =>
        storage.write(async (transaction) => {
          const changed = await changeSettings(transaction, wanted);
          if (changed.length > 0) {
            await publishTopic(storage, transaction, 'club');
            await logAct(storage, transaction, principal.key, 'settings', {
              detail: changed.join(),
            });
          }
          return clubSettings(transaction);
        }),

      'GET admin/invitations': () => validInvitations(db),

      'POST admin/invitations': ({ note, uses }, { principal }) =>
        storage.write(async (transaction) => {
          const invitation = await invite(transaction, note, uses);
          await logAct(storage, transaction, principal.key, 'invite');
          return invitation;
        }),

      'DELETE admin/invitations/:code': ({ code }, { principal }) =>
        storage.write(async (transaction) => {
          if (await endInvitation(transaction, code))
            await logAct(storage, transaction, principal.key, 'end-invitation');
          return {};
        }),
    };
  }
}

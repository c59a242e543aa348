import type { FastifyInstance, FastifyRequest } from 'fastify';
import { SHARED_SCREENS, type SharedKind } from '../../protocol/shared-links.ts';
import { GAME_ID_PATTERN } from '../../protocol/terms.ts';
import { storedGames } from '../games/stored.ts';
import type { Platform } from '../platform/platform.ts';
import type { Subject } from '../platform/subject.ts';
import { findTournament } from '../tournaments/store.ts';
import { type Card, gameCard, type Language, pictureOf, tournamentCard } from './card.ts';
import { Easel } from './easel.ts';
import { PAGE_POLICY, pageOf } from './page.ts';

type Asking = FastifyRequest<{ Params: { id: string }; Querystring: { lang?: string } }>;

/** The pages that shared links lead to. As for watching, to know an id is to have its link. */
export class Previews implements Subject {
  readonly #easel = new Easel();

  constructor(private readonly platform: Platform) {}

  pages(app: FastifyInstance): void {
    app.addHook(
      'onRequest',
      async (_request, reply) => void reply.header('x-robots-tag', 'noindex'),
    );
    for (const kind of Object.keys(SHARED_SCREENS) as SharedKind[]) {
      app.get(`/${kind}/:id`, async (request: Asking, reply) => {
        const { id } = request.params;
        const language = languageOf(request);
        // Whatever is wrong, the app says it better.
        const card = await this.#cardOf(kind, id, language).catch(() => undefined);
        const site = this.platform.publicUrl ?? `${request.protocol}://${request.host}/`;
        // Chat programs keep a picture by its address.
        const picture = `${site}${kind}/${id}/picture.png?lang=${language}&at=${card?.game.current.ply}`;
        const screen = `../#${SHARED_SCREENS[kind]}${encodeURIComponent(id)}`;
        return reply
          .code(card ? 200 : 404)
          .type('text/html; charset=utf-8')
          .header('content-security-policy', PAGE_POLICY)
          .send(pageOf(card, { screen, picture }, language));
      });

      app.get(`/${kind}/:id/picture.png`, async (request: Asking, reply) => {
        const card = await this.#cardOf(kind, request.params.id, languageOf(request));
        if (!card) return reply.callNotFound();
        const png = await this.#easel.pngOf(pictureOf(card));
        return reply
          .type('image/png')
          .header('cross-origin-resource-policy', 'cross-origin')
          .send(png);
      });
    }
  }

  async #cardOf(kind: SharedKind, id: string, language: Language): Promise<Card | undefined> {
    if (!GAME_ID_PATTERN.test(id)) return undefined;
    if (kind === 'game') {
      const record = await storedGames(this.platform.storage.db).record(id);
      return record && gameCard(record, language);
    }
    const tournament = await findTournament(this.platform.storage.db, id);
    const gameId = tournament?.rounds.at(-1)?.pairings.find((each) => each.gameId)?.gameId;
    const topBoard = gameId
      ? await storedGames(this.platform.storage.db).record(gameId)
      : undefined;
    return tournament && tournamentCard(tournament, topBoard, language);
  }
}

/** The sender's, since it is not the reader who asks. */
function languageOf({ query }: Asking): Language {
  return query.lang === 'de' ? 'de' : 'en';
}

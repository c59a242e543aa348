import type { FastifyInstance, FastifyRequest } from 'fastify';
import { SHARED_SCREENS, type SharedKind } from '../../protocol/shared-links.ts';
import { GAME_ID_PATTERN } from '../../protocol/terms.ts';
import { storedGames } from '../games/index.ts';
import type { Db, Platform, Subject } from '../platform/index.ts';
import { findTournament } from '../tournaments/index.ts';
import { type Card, gameCard, type Language, pictureOf, tournamentCard } from './card.ts';
import { Easel } from './easel.ts';
import { PAGE_POLICY, pageOf } from './page.ts';

type Asking = FastifyRequest<{ Params: { id: string }; Querystring: { lang?: string } }>;

/** The sender's, since it is not the reader who asks. */
function languageOf({ query }: Asking): Language {
  return query.lang === 'de' ? 'de' : 'en';
}

async function cardOf(db: Db, kind: SharedKind, request: Asking): Promise<Card | undefined> {
  const { id } = request.params;
  if (!GAME_ID_PATTERN.test(id)) return undefined;
  if (kind === 'game') {
    const record = await storedGames(db).record(id);
    return record && gameCard(record, languageOf(request));
  }
  const tournament = await findTournament(db, id);
  const gameId = tournament?.rounds.at(-1)?.pairings.find((each) => each.gameId)?.gameId;
  const topBoard = gameId ? await storedGames(db).record(gameId) : undefined;
  return tournament && tournamentCard(tournament, topBoard, languageOf(request));
}

function addPages(app: FastifyInstance, { storage: { db }, publicUrl }: Platform): void {
  const easel = new Easel();
  app.addHook('onRequest', async (_request, reply) => void reply.header('x-robots-tag', 'noindex'));
  for (const kind of Object.keys(SHARED_SCREENS) as SharedKind[]) {
    app.get(`/${kind}/:id`, async (request: Asking, reply) => {
      const { id } = request.params;
      const language = languageOf(request);
      // Whatever is wrong, the app says it better.
      const card = await cardOf(db, kind, request).catch(() => undefined);
      const site = publicUrl ?? `${request.protocol}://${request.host}/`;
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
      const card = await cardOf(db, kind, request);
      if (!card) return reply.callNotFound();
      const png = await easel.pngOf(pictureOf(card));
      return reply
        .type('image/png')
        .header('cross-origin-resource-policy', 'cross-origin')
        .send(png);
    });
  }
}

/** The pages that shared links lead to. As for watching, to know an id is to have its link. */
export function open(platform: Platform): Subject {
  return { pages: (app) => addPages(app, platform) };
}

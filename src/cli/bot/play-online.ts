import { runBot } from '../../client/bot/bot.ts';
import { connect } from '../../client/connect-node.ts';
import type { LinkState } from '../../client/server-link.ts';
import type { Strength } from '../../engine/types.ts';
import type { TimeControl } from '../../game/clock.ts';
import { Forfeit } from '../../match/player.ts';
import type { OwnGame } from '../../protocol/messages.ts';
import { otherSeat } from '../../protocol/record.ts';
import { fateOf } from '../../protocol/summary.ts';
import type { VariantId } from '../../rules/variant.ts';
import { causeOf } from '../../server/platform/errors.ts';
import { InputError } from '../input-error.ts';
import { onStopRequest } from '../stop-request.ts';
import { strengthOf } from '../strength-options.ts';
import { botName, ownEngine, type Thinker, uciEngine } from './players.ts';
import { botSecret } from './secret.ts';

export interface BotFlags extends Strength {
  readonly server: string;
  readonly engine?: string;
  readonly name?: string;
  readonly variant: VariantId;
  readonly clock: TimeControl;
  readonly movetime?: number;
  readonly games: number;
  readonly token?: string;
  readonly rated?: boolean;
  readonly tournament?: string;
}

async function thinkerOf(flags: BotFlags): Promise<Thinker> {
  const { engine, variant, movetime } = flags;
  if (engine === undefined) return ownEngine(movetime)(strengthOf(flags));
  return uciEngine(engine, variant, movetime).catch((error) => {
    throw error instanceof Forfeit ? new InputError(`"${engine}" ${error.message}`) : error;
  });
}

const FATES = { won: 'Won', lost: 'Lost', drawn: 'Drawn' };

function describeEnd(game: OwnGame): string {
  const { reason, cause } = game.result ?? {};
  const fate = fateOf(game);
  return fate === 'aborted' ? 'Aborted' : `${FATES[fate]} (${cause ?? reason})`;
}

function noteConnection({ status }: LinkState, before: LinkState): void {
  if (status === 'offline' && before.status === 'online') console.log('Reconnecting…');
  if (status === 'online' && before.status !== 'online') console.log('Connected again');
}

export async function playOnline(flags: BotFlags): Promise<void> {
  const { server, variant, token, rated, tournament } = flags;
  const name = flags.name ?? (flags.engine === undefined ? botName(strengthOf(flags)) : 'Engine');
  const stopping = new AbortController();
  onStopRequest(() => stopping.abort());
  const thinker = await thinkerOf(flags);
  const about = (game: OwnGame): string =>
    `against ${game.names[otherSeat(game.seat)]}: ${server}#/online/${game.id}`;
  const timing = { kind: 'clock', ...flags.clock } as const;
  try {
    const secret = token === undefined ? botSecret(server, name, variant) : undefined;
    const client = await connect(server, { secret, token, bot: true });
    try {
      const id = tournament && (/([\w-]+)\/?(\?.*)?$/.exec(tournament)?.[1] ?? tournament);
      if (id !== undefined) await client.call('POST tournaments/:id/entry', { id });
      const waitsFor = tournament === undefined ? 'an opponent' : 'its games in the tournament';
      console.log(`${client.state.getState().account ?? name} waits for ${waitsFor} at ${server}`);
      client.state.subscribe(noteConnection);
      await runBot(client, {
        ...thinker,
        name,
        challenge: tournament === undefined ? { variant, timing, rated } : undefined,
        mostGames: flags.games,
        signal: stopping.signal,
        onGameStart: (game) => console.log(`Playing ${about(game)}`),
        onGameEnd(game) {
          thinker.release(game.id);
          console.log(`${describeEnd(game)} ${about(game)}`);
        },
        onError: (error, gameId) => console.error(`Giving up game ${gameId}: ${causeOf(error)}`),
      });
    } finally {
      client.close();
    }
  } catch (error) {
    throw new InputError(`${server}: ${causeOf(error)}`, { cause: error });
  } finally {
    thinker.release();
  }
}

import type {
  AnswerOf,
  ArgumentsOf,
  DataOf,
  FileRoute,
  JsonRoute,
  Route,
} from '../protocol/api.ts';
import { withChanges } from '../protocol/changes.ts';
import type { OwnGame } from '../protocol/messages.ts';
import { Refusal } from '../protocol/refusal.ts';
import { MINUTE_MS, SECOND_MS } from '../protocol/terms.ts';
import { fetchRoute } from './http.ts';
import type { Identity } from './identity.ts';
import { MoveOutbox, type UnsentStore } from './move-outbox.ts';
import { OnlineGame } from './online-game.ts';
import { readAnswer, readTopic } from './read-message.ts';
import { ServerLink } from './server-link.ts';
import type { Transport } from './transport.ts';

export type OwnGames = Readonly<Record<string, OwnGame>>;

const MOST_FINISHED = 200;
const ANSWER_LIMIT_MS = 15 * SECOND_MS;
const FILE_LIMIT_MS = 2 * MINUTE_MS;

/** A bot plays games without end. */
function forgetOldest(games: Record<string, OwnGame>): void {
  const finished = Object.values(games).filter(({ status }) => status === 'over');
  if (finished.length <= MOST_FINISHED) return;
  for (const { id } of finished.sort((a, b) => b.date - a.date).slice(MOST_FINISHED))
    delete games[id];
}

/** A connection to a server, and what can be followed over it. Each outlasts a reconnection. */
export class Client extends ServerLink {
  readonly #outbox: MoveOutbox;
  /** How many follow each topic. */
  readonly #followers = new Map<string, number>();

  constructor(transport: Transport, identity: () => Identity, unsent?: UnsentStore) {
    super(transport, identity);
    this.#outbox = new MoveOutbox(this, unsent);
  }

  /** Asks over HTTP. Rejects with a `Refusal`, or with the network's error or silence. */
  async call<R extends JsonRoute>(route: R, ...[input]: ArgumentsOf<R>): Promise<AnswerOf<R>> {
    return readAnswer(route, await (await this.#fetch(route, input, ANSWER_LIMIT_MS)).text());
  }

  /** The same for a route that answers with a file. */
  async download<R extends FileRoute>(route: R, ...[input]: ArgumentsOf<R>): Promise<Blob> {
    return (await this.#fetch(route, input, FILE_LIMIT_MS)).blob();
  }

  /** Nothing is known of it until it is opened. */
  game(id: string): OnlineGame {
    return new OnlineGame(id, this, this.#outbox);
  }

  /** The client's games by id, now and after each change. Returns how to stop. */
  ownGames(onChange: (games: OwnGames) => void): () => void {
    let games: Record<string, OwnGame> = {};
    let listed = false;
    return this.follow(
      () => {
        // It may be someone else now.
        games = {};
        listed = false;
        void this.subscribe({ type: 'my-games' }).then((granted) => {
          listed = granted;
          if (listed) onChange(games);
        });
      },
      (message) => {
        if (message.type !== 'my-games') return;
        games = { ...games };
        // The whole list and a single change can overtake each other.
        for (const game of message.games)
          if (game.seq >= (games[game.id]?.seq ?? 0)) games[game.id] = game;
        forgetOldest(games);
        if (listed) onChange(games);
      },
    );
  }

  /** A topic's state, now and after each change. Returns how to stop. */
  topic<Topic extends string>(
    topic: Topic,
    onData: (data: DataOf<Topic>) => void,
    onRefusal?: (refusal: Refusal) => void,
  ): () => void {
    const count = (change: number): number => {
      const followers = (this.#followers.get(topic) ?? 0) + change;
      this.#followers.set(topic, followers);
      return followers;
    };
    count(1);
    let state: unknown;
    const stop = this.follow(
      () => this.subscribe({ type: 'subscribe', topic, changes: true }, onRefusal),
      (message) => {
        if (!('topic' in message) || message.topic !== topic) return;
        if (message.type === 'unsubscribed') return onRefusal?.(new Refusal(message.code));
        // Changes that come before the first state are another follower's.
        if (message.type === 'topic') state = message.data;
        else if (state === undefined) return;
        else state = withChanges(state, message.changes);
        let data: DataOf<Topic>;
        try {
          data = readTopic(topic, state);
        } catch (refusal) {
          return (onRefusal ?? console.error)(refusal as Refusal);
        }
        onData(data);
      },
    );
    return () => {
      stop();
      if (count(-1) === 0) this.subscribe({ type: 'unsubscribe', topic });
    };
  }

  #fetch(route: Route, input: unknown, limitMs: number): Promise<Response> {
    return fetchRoute(this.transport, this.identity(), route, input, limitMs).catch((error) => {
      // The socket is then turned away too, which is how `state` comes to say so.
      if (error instanceof Refusal && error.code === 'signed-out') this.reconnect();
      throw error;
    });
  }
}

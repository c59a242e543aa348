import { topicRequestSchema } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type Client, send } from './client.ts';
import { Groups } from './groups.ts';
import { keysOf } from './principal.ts';
import type { Db } from './storage/schema.ts';
import type { Storage } from './storage/storage.ts';
import { handle, type Subject, type TopicReader } from './subject.ts';

/** Has the topic's subscribers on every instance shown it again, once the transaction commits. */
export function publishTopic(storage: Storage, transaction: Db, topic: string): Promise<void> {
  return storage.announce(transaction, { about: 'topic', id: topic });
}

interface TopicServices {
  readonly storage: Storage;
  readonly mostTopics: number;
  readerOf(kind: string): TopicReader | undefined;
  report(error: unknown): void;
}

/** Subscriptions. A subscriber gets a topic's whole state each time, so none can fall behind. */
export class Topics implements Subject {
  readonly requests = [
    handle(topicRequestSchema, async ({ type, topic }, client) => {
      if (type === 'subscribe') await this.#subscribe(client, topic);
      else this.#unsubscribe(client, topic);
      return undefined;
    }),
  ];
  readonly #subscribers = new Groups<string, Client>();
  readonly #topicsOf = new Groups<Client, string>();
  /** By topic: its readings, one after another, so that an older state never follows a newer. */
  readonly #queues = new Map<string, Promise<unknown>>();
  readonly #awaitingRefresh = new Set<string>();

  constructor(private readonly services: TopicServices) {
    services.storage.onNotice('topic', ({ id }) => this.#refresh(id));
  }

  publish(transaction: Db, topic: string): Promise<void> {
    return publishTopic(this.services.storage, transaction, topic);
  }

  onDisconnect(client: Client): void {
    for (const topic of this.#topicsOf.get(client)) this.#unsubscribe(client, topic);
  }

  async resync(): Promise<void> {
    for (const topic of this.#subscribers.keys()) this.#refresh(topic);
  }

  async close(): Promise<void> {
    await Promise.all(this.#queues.values());
  }

  async #subscribe(client: Client, topic: string): Promise<void> {
    const held = this.#topicsOf.get(client);
    if (held.size >= this.services.mostTopics && !held.has(topic))
      throw new Refusal('too-many-topics', `the limit is ${this.services.mostTopics}`);
    // Before the reading, so that a change during it is not missed.
    this.#subscribers.add(topic, client);
    this.#topicsOf.add(client, topic);
    await this.#inTurn(topic, () => this.#show(topic, [client]));
  }

  #unsubscribe(client: Client, topic: string): void {
    this.#subscribers.delete(topic, client);
    this.#topicsOf.delete(client, topic);
  }

  #refresh(topic: string): void {
    if (this.#subscribers.get(topic).size === 0 || this.#awaitingRefresh.has(topic)) return;
    this.#awaitingRefresh.add(topic);
    void this.#inTurn(topic, async () => {
      this.#awaitingRefresh.delete(topic);
      // Two devices of one account may each hold a guest's seats besides.
      const byKeys = new Groups<string, Client>();
      for (const client of this.#subscribers.get(topic))
        byKeys.add(keysOf(client.principal).join(), client);
      for (const keys of byKeys.keys()) {
        const clients = [...byKeys.get(keys)];
        await this.#show(topic, clients).catch((error) => {
          if (error instanceof Refusal)
            send(clients, { type: 'unsubscribed', topic, code: error.code });
          else this.services.report(error);
        });
        // SQLite answers without a turn of the event loop, and moves must not wait for a crowd.
        await new Promise(setImmediate);
      }
    });
  }

  /** To clients of one principal. If it is no longer theirs to read, their subscription ends. */
  async #show(topic: string, clients: readonly Client[]): Promise<void> {
    const [kind, ...id] = topic.split('/');
    try {
      const read = this.services.readerOf(kind);
      if (!read) throw new Refusal('no-such-topic');
      const data = await read(id.join('/'), clients[0].principal);
      send(clients, { type: 'topic', topic, data });
    } catch (error) {
      if (error instanceof Refusal) for (const client of clients) this.#unsubscribe(client, topic);
      throw error;
    }
  }

  #inTurn(topic: string, task: () => Promise<void>): Promise<void> {
    const done = (this.#queues.get(topic) ?? Promise.resolve()).then(task);
    const settled: Promise<unknown> = done
      .catch(() => {})
      .then(() => this.#queues.get(topic) === settled && this.#queues.delete(topic));
    this.#queues.set(topic, settled);
    return done;
  }
}

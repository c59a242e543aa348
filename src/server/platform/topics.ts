import { type Change, changesBetween } from '../../protocol/changes.ts';
import { topicRequestSchema } from '../../protocol/messages.ts';
import { Refusal } from '../../protocol/refusal.ts';
import { type Client, send } from './client.ts';
import { Groups } from './groups.ts';
import type { Platform } from './platform.ts';
import { handle, type Subject, type TopicReader } from './subject.ts';
import { Background, eachGivingWay, Queue } from './turns.ts';

/** A topic that someone on this instance follows. */
interface Followed {
  /** What those who asked for changes were last sent. */
  readonly subscribers: Map<Client, { readonly changes: boolean; sent?: unknown }>;
  /** Its readings, so that an older state never follows a newer. */
  readonly readings: Queue;
  awaitsRefresh?: boolean;
  shared?: unknown;
}

type Differ = (before: unknown, after: unknown) => Change[];

/** Compares only once the parts that many subscribers' states share. */
function sharingDiffer(): Differ {
  const known = new Map<unknown, { before: unknown; changes: Change[] }>();
  const ofPart: Differ = (before, after) => {
    const last = known.get(after);
    const changes = last && last.before === before ? last.changes : changesBetween(before, after);
    known.set(after, { before, changes });
    return changes;
  };
  return (before, after) => changesBetween(before, after, ofPart);
}

/** Subscriptions. A subscriber is brought to a topic's present state, so none can fall behind. */
export class Topics implements Subject {
  readonly requests = [
    handle(topicRequestSchema, async (request, client) => {
      if (request.type === 'subscribe')
        await this.#subscribe(client, request.topic, request.changes);
      else this.#unsubscribe(client, request.topic);
    }),
  ];
  readonly #followed = new Map<string, Followed>();
  readonly #topicsOf = new Groups<Client, string>();
  readonly #refreshes: Background;

  constructor(private readonly platform: Platform) {
    this.#refreshes = new Background(platform.report);
    platform.storage.onNotice('topic', ({ id }) => this.#refreshes.add(this.#refresh(id)));
  }

  onDisconnect(client: Client): void {
    for (const topic of this.#topicsOf.get(client)) this.#unsubscribe(client, topic);
  }

  async resync(): Promise<void> {
    await eachGivingWay(this.#followed.keys(), (topic) => this.#refresh(topic));
  }

  async close(): Promise<void> {
    await this.#refreshes.settled();
  }

  async #subscribe(client: Client, topic: string, changes = false): Promise<void> {
    const held = this.#topicsOf.get(client);
    const most = this.platform.limits.topicsPerSocket;
    if (held.size >= most && !held.has(topic))
      throw new Refusal('too-many-topics', `the limit is ${most}`);
    // Before the reading, so that a change during it is not missed.
    const followed: Followed = this.#followed.get(topic) ?? {
      subscribers: new Map(),
      readings: new Queue(),
    };
    this.#followed.set(topic, followed);
    followed.subscribers.set(client, { changes });
    this.#topicsOf.add(client, topic);
    await followed.readings.run(() => this.#show(topic, followed, client, changesBetween));
  }

  #unsubscribe(client: Client, topic: string): void {
    const subscribers = this.#followed.get(topic)?.subscribers;
    if (subscribers?.delete(client) && subscribers.size === 0) this.#followed.delete(topic);
    this.#topicsOf.delete(client, topic);
  }

  async #refresh(topic: string): Promise<void> {
    const followed = this.#followed.get(topic);
    if (!followed || followed.awaitsRefresh) return;
    followed.awaitsRefresh = true;
    await followed.readings.run(async () => {
      followed.awaitsRefresh = false;
      followed.shared = undefined;
      const differ = sharingDiffer();
      await eachGivingWay(followed.subscribers.keys(), (client) =>
        this.#show(topic, followed, client, differ).catch((error) => {
          if (error instanceof Refusal)
            send([client], { type: 'unsubscribed', topic, code: error.code });
          else this.platform.report(error);
        }),
      );
    });
  }

  /** If the topic is no longer the client's to read, its subscription ends. */
  async #show(topic: string, followed: Followed, client: Client, differ: Differ): Promise<void> {
    const [kind, ...id] = topic.split('/');
    const shared = async <Value>(load: () => Promise<Value>): Promise<Value> => {
      followed.shared ??= await load();
      return followed.shared as Value;
    };
    try {
      const readers = this.platform.subjects.map(({ topics = {} }) => topics);
      const owner = readers.find((topics) => Object.hasOwn(topics, kind));
      if (!owner) throw new Refusal('no-such-topic');
      const read: TopicReader = Object(owner)[kind];
      const data = await read(id.join('/'), client.principal, shared);
      const subscriber = followed.subscribers.get(client);
      if (!subscriber) return;
      const changes = subscriber.sent === undefined ? undefined : differ(subscriber.sent, data);
      if (subscriber.changes) subscriber.sent = data;
      if (!changes) send([client], { type: 'topic', topic, data });
      else if (changes.length > 0) send([client], { type: 'topic-changes', topic, changes });
    } catch (error) {
      if (error instanceof Refusal) this.#unsubscribe(client, topic);
      throw error;
    }
  }
}

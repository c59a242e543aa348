import type { FastifyInstance } from 'fastify';
import type * as z from 'zod/mini';
import type { Topics } from '../../protocol/api.ts';
import type { Client, Credentials, Principal } from './client.ts';
import type { Routes } from './http/routes.ts';
import type { Db, Storage, Transaction } from './storage/storage.ts';

/** What joins `ok` in the answer to a request. */
export type Reply = { readonly gameId?: string; readonly data?: unknown } | undefined;

type RequestSchema = z.ZodMiniObject<{ type: z.ZodMiniLiteral<string> }>;

export interface RequestHandler {
  readonly options: readonly RequestSchema[];
  answer(request: never, client: Client): Promise<Reply> | Promise<void>;
}

/** Answers the socket requests of one union. A thrown `Refusal` becomes `refused`. */
export function handle<Schema extends z.ZodMiniUnion<readonly RequestSchema[]>>(
  schema: Schema,
  answer: (request: z.infer<Schema>, client: Client) => Promise<Reply> | Promise<void>,
): RequestHandler {
  return { options: schema.def.options, answer };
}

/**
 * What a subscriber is shown of a topic. Throws a `Refusal` if it is not theirs to read. What it
 * loads through `shared` serves all subscribers until the topic is next published.
 */
export type TopicReader<Data = unknown> = (
  id: string,
  principal: Principal,
  shared: <Value>(load: () => Promise<Value>) => Promise<Value>,
) => Promise<Data>;
type TopicReaders = { readonly [Kind in keyof Topics]?: TopicReader<Topics[Kind]> };

/** One part of the server, such as games or accounts. The platform knows it only by this. */
export interface Subject {
  /** Its share of the table in `protocol/api.ts`. */
  readonly routes?: Routes;
  /** Pages beside the app's own. They are limited by address, as routes are. */
  pages?(app: FastifyInstance): void;
  readonly requests?: readonly RequestHandler[];
  readonly topics?: TopicReaders;
  /** Who the credentials belong to, if not to the guest. May throw a `Refusal`. */
  identify?(credentials: Credentials, guest: Principal): Promise<Principal | undefined>;
  onDisconnect?(client: Client): void;
  /** What `/healthz` shows of it. */
  health?(): Record<string, number>;
  start?(): Promise<void>;
  /** Once a second, on every instance. */
  tick?(): Promise<void>;
  /** Notices may have been lost, so whatever is kept in memory must be read again. */
  resync?(): Promise<void>;
  close?(): Promise<void>;
}

/** What a subject keeps about an account. It needs no running server, only the database. */
export interface Holding {
  /** Its parts of the account's export. */
  exported?(db: Db, key: string): Promise<Record<string, unknown>>;
  renamed?(transaction: Transaction, key: string, name: string): Promise<unknown>;
  /** The password has been replaced, so nothing may go on that was begun without a session. */
  lockedOut?(transaction: Transaction, key: string): Promise<unknown>;
  closed?(transaction: Transaction, key: string): Promise<unknown>;
  reopened?(transaction: Transaction, key: string): Promise<unknown>;
  deleted?(transaction: Transaction, key: string): Promise<unknown>;
  /** For erasing that is too long for one transaction. */
  afterDeletion?(storage: Storage, key: string): Promise<void>;
}

import * as z from 'zod/mini';
import {
  type AnswerOf,
  type DataOf,
  type JsonRoute,
  REPLIES,
  type ReplyOf,
  ROUTES,
  TOPICS,
} from '../protocol/api.ts';
import { type ServerMessage, serverMessageSchema } from '../protocol/messages.ts';
import { REFUSALS, Refusal } from '../protocol/refusal.ts';
import { parseJson } from '../protocol/schema.ts';

const KNOWN_TYPES = new Set<unknown>(
  serverMessageSchema.def.options.map(({ shape }) => shape.type.def.values[0]),
);

/** `unknown` is a kind that a later server has added; `unreadable` means that this client is too old. */
export function readServerMessage(text: string): ServerMessage | 'unknown' | 'unreadable' {
  const raw = parseJson(text);
  if (!(raw instanceof Object && 'type' in raw)) return 'unreadable';
  if (!KNOWN_TYPES.has(raw.type)) return 'unknown';
  if ('code' in raw && !Object.hasOwn(REFUSALS, String(raw.code))) raw.code = 'not-allowed';
  return serverMessageSchema.safeParse(raw).data ?? 'unreadable';
}

/** Returns `data` itself, with any fields that a later server has added, or throws a `Refusal`. */
function checked<Data>(schema: z.ZodMiniType | undefined, data: unknown, what: string): Data {
  const [issue] = schema?.safeParse(data).error?.issues ?? [];
  if (!issue) return data as Data;
  const fault = 'expected' in issue ? `should be of type ${issue.expected}` : 'has a wrong value';
  const field = issue.path.length > 0 ? `"${issue.path.join('.')}" in ` : '';
  throw new Refusal('wrong-version', `${field}${what} ${fault}`);
}

export function readAnswer<R extends JsonRoute>(route: R, text: string): AnswerOf<R> {
  const { answer = z.object({}) } = ROUTES[route] as { answer?: z.ZodMiniType };
  return checked(answer, parseJson(text), `its answer to ${route}`);
}

export function readReply<Type extends string>(type: Type, data: unknown): ReplyOf<Type> {
  return checked(Object(REPLIES)[type], data, `its answer to ${type}`);
}

/** A kind of topic that only a later server has passes as it is. */
export function readTopic<Topic extends string>(topic: Topic, data: unknown): DataOf<Topic> {
  return checked(Object(TOPICS)[topic.split('/')[0]], data, `its topic ${topic}`);
}

import { type ServerMessage, serverMessageSchema } from '../protocol/messages.ts';
import { REFUSALS } from '../protocol/refusal.ts';

const KNOWN_TYPES = new Set<unknown>(
  serverMessageSchema.def.options.map(({ shape }) => shape.type.def.values[0]),
);

/** `unknown` is a kind that a later server has added; `unreadable` means that this client is too old. */
export function readServerMessage(text: string): ServerMessage | 'unknown' | 'unreadable' {
  let raw: Record<string, unknown>;
  try {
    raw = Object(JSON.parse(text));
  } catch {
    return 'unreadable';
  }
  if (!KNOWN_TYPES.has(raw.type)) return 'unknown';
  if ('code' in raw && !Object.hasOwn(REFUSALS, String(raw.code))) raw.code = 'not-allowed';
  return serverMessageSchema.safeParse(raw).data ?? 'unreadable';
}

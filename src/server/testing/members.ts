import { vi } from 'vitest';
import { newSecret } from '../../client/identity.ts';
import type { SignedIn } from '../../protocol/club/accounts.ts';
import { GUEST_HEADER } from '../../protocol/club/terms.ts';
import type { Challenge } from '../../protocol/events.ts';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';
import { OPENING, type Pair, play } from './games.ts';
import { Guest } from './guest.ts';

export const PASSWORD = 'unicorns fork';

/** One browser: a guest's secret, and perhaps a session. */
export class Member {
  token: string | undefined;
  recoveryCode = '';

  constructor(
    public url: string,
    readonly secret = newSecret(),
  ) {}

  static async signedUp(url: string, name: string, secret?: string): Promise<Member> {
    return new Member(url, secret).enter('POST accounts', { name, password: PASSWORD });
  }

  static signedIn(url: string, name: string, password = PASSWORD): Promise<Member> {
    return new Member(url).enter('POST sessions', { name, password });
  }

  async enter(route: string, body: object): Promise<this> {
    const { token, recoveryCode = '' } = await this.get<SignedIn>(route, body);
    return Object.assign(this, { token, recoveryCode });
  }

  /** `route` is a path under api/, after a method unless that is GET. */
  fetch(route: string, body?: object, headers: Record<string, string> = {}): Promise<Response> {
    const [, method = 'GET', path] = /^(?:([A-Z]+) )?(.*)$/.exec(route) ?? [];
    return fetch(`${this.url}/api/${path}`, {
      method,
      body: body && JSON.stringify(body),
      headers: {
        [GUEST_HEADER]: this.secret,
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
  }

  async get<Answer>(route: string, body?: object): Promise<Answer> {
    return JSON.parse(await this.text(route, body));
  }

  async text(route: string, body?: object): Promise<string> {
    const response = await this.fetch(route, body);
    if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
    return response.text();
  }

  /** Resolves to `ok` or the refusal's code. */
  async try(route: string, body?: object, headers?: Record<string, string>): Promise<string> {
    const response = await this.fetch(route, body, headers);
    const text = await response.text();
    return response.ok ? 'ok' : JSON.parse(text).code;
  }

  /** Rejects with the refusal's code if the session has ended. */
  async connect(): Promise<Guest> {
    const { url, secret, token } = this;
    const socket = await Guest.open(url, secret);
    socket.send({ type: 'hello', version: PROTOCOL_VERSION, secret, token });
    await socket.until(() => socket.last('welcome'));
    return socket;
  }
}

/** The state of a topic that a socket follows, once it passes `test`. */
export function shown<Data>(
  socket: Guest,
  topic: string,
  test: (data: Data) => unknown = () => true,
): Promise<Data> {
  return socket.until(() => {
    const last = socket.messages.findLast((m) => m.type === 'topic' && m.topic === topic);
    return last?.type === 'topic' && Boolean(test(last.data as Data)) && (last.data as Data);
  });
}

export async function seatBoth(
  members: readonly [Member, Member],
  challenge: Partial<Challenge> = {},
  names = ['Ada', 'Bo'],
): Promise<Pair> {
  const [white, black] = await Promise.all(members.map((member) => member.connect()));
  const gameId = await white.create(challenge, names[0]);
  await black.watch(gameId);
  const answer = await black.act({ kind: 'join', name: names[1] });
  if (answer !== 'ok') throw new Error(answer);
  await white.untilSeq(2);
  return { white, black, gameId };
}

/** A short game, which the first of the two wins as White. */
export async function beat(...terms: Parameters<typeof seatBoth>): Promise<string> {
  const pair = await seatBoth(...terms);
  await play(pair, OPENING.slice(0, 2));
  await pair.black.act({ kind: 'resign' });
  return pair.gameId;
}

/** For what the server does just after a game has ended. */
export function eventually<Value>(check: () => Promise<Value>): Promise<Value> {
  return vi.waitFor(check, { timeout: 60_000, interval: 20 });
}

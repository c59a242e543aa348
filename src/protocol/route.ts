import type * as z from 'zod/mini';

/**
 * Who may ask, each fewer than the one before. The server checks it before a route's handler runs.
 * - `anyone`: credentials are not even read.
 * - `visitor`: anyone, though the answer may depend on who asks.
 * - `player`: a guest or an account, who can come back to what they did.
 * - `account`: someone signed in. A bot's token can only play.
 * - `admin`: an account that is one.
 */
export type Who = 'anyone' | 'visitor' | 'player' | 'account' | 'admin';

export interface RouteDefinition {
  readonly who: Who;
  /** The query of a GET, or else the body. It may check the path's `:parts` too. */
  readonly input?: z.ZodMiniType<object>;
  /** A string is the media type of a file. Without one, the answer is `{}`. */
  readonly answer?: z.ZodMiniType<object> | string;
  /** For a body larger than the usual limit. */
  readonly mostBytes?: number;
}

/** Each key is a method and a path under `api/`. */
export type RouteTable = Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} ${string}`, RouteDefinition>;

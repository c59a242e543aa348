// What `triagonal/client` exports on every platform, beside that platform's `connect`.
export { type BotOptions, runBot } from '../client/bot/bot.ts';
export type { Turn } from '../client/bot/bot-game.ts';
export type { Client } from '../client/client.ts';
export type { ConnectOptions } from '../client/connect.ts';
export { newSecret } from '../client/identity.ts';
export type { OnlineGame, OnlineGameState } from '../client/online-game.ts';
export { Disconnected, type LinkState } from '../client/server-link.ts';
export type { AnswerOf, DataOf, InputOf, Route } from '../protocol/api.ts';
export { standingsOf } from '../protocol/club/standings.ts';
export type { Challenge, GameEvent } from '../protocol/events.ts';
export type { Action, OwnGame, ServerMessage } from '../protocol/messages.ts';
export { type GameRecord, sideOfSeat, turnOf } from '../protocol/record.ts';
export { Refusal } from '../protocol/refusal.ts';

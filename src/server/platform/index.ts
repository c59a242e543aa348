// All that a subject may use of the platform.
export { type Client, type Credentials, keysOf, type Principal, send } from './client.ts';
export { causeOf, NoDriverError, whyNotLoaded } from './errors.ts';
export { Groups } from './groups.ts';
export { credentialsOf } from './http/caller.ts';
export type { Caller, FileAnswer, Routes } from './http/routes.ts';
export { guestKeyOf, randomId } from './ids.ts';
export type { Limits } from './limits.ts';
export { disconnect, type Platform } from './platform.ts';
export type { Notice } from './storage/backend.ts';
export { type Claim, fairShare, originOf } from './storage/fair-share.ts';
export type { Migrations } from './storage/migrations.ts';
export { chunksOf, STATEMENT_ROWS } from './storage/rows.ts';
export type { Tables } from './storage/schema.ts';
export type { Db, Storage, Transaction } from './storage/storage.ts';
export { type Holding, handle, type Reply, type Subject } from './subject.ts';
export type { GameTime } from './time/game-time.ts';
export { forgetInstances, INSTANCE_TIMEOUT_MS, lastBeatOf } from './time/heartbeat.ts';
export { Background, eachGivingWay, every, giveWay, Queue } from './turns.ts';

import { createHmac } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newSecret } from '../../client/identity.ts';
import { USER_FOLDERS } from '../files.ts';

function keyOfThisUser(): string {
  const folder = USER_FOLDERS.data;
  const file = join(folder, 'bot-key');
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(file, newSecret(), { flag: 'wx', mode: 0o600 });
  } catch {
    // It is there already, or reading it will fail too.
  }
  try {
    return readFileSync(file, 'utf8') || newSecret();
  } catch {
    console.error(`Cannot keep a key in ${file}, so games will not outlast a restart of the bot.`);
    return newSecret();
  }
}

/** The same for the same command, so that a restarted bot goes on with its games. */
export function botSecret(...traits: string[]): string {
  const hash = createHmac('sha256', keyOfThisUser()).update(JSON.stringify(traits));
  return hash.digest('base64url').slice(0, 32);
}

import type { Command } from 'commander';
import type { ActOutcome } from '../../protocol/club/moderation.ts';
import type { Account, Registry } from '../../server/accounts/index.ts';
import type { HostAct } from '../../server/moderation/index.ts';
import { databaseOption, existingDatabase } from '../database-option.ts';
import { InputError } from '../input-error.ts';
import { examples } from '../options.ts';

/** Works on the database itself, whether or not a server is running on it. */
async function withRegistry(
  command: Command,
  work: (registry: Registry) => Promise<string>,
): Promise<void> {
  const database = existingDatabase(command.optsWithGlobals().database);
  // Loaded only now, so that the other commands start fast.
  const { openRegistry } = await import('../../server/host.ts');
  const { Refusal } = await import('../../protocol/refusal.ts');
  let registry: Registry | undefined;
  try {
    registry = await openRegistry(database);
    console.log(await work(registry));
  } catch (error) {
    throw error instanceof Refusal ? new InputError(`${error.message}.`) : error;
  } finally {
    await registry?.storage.close();
  }
}

function lineOf({ name, status, bot, admin, silenced, created_wall }: Account): string {
  const since = new Date(created_wall).toISOString().slice(0, 10);
  const marks = [admin ? 'admin' : [], silenced ? 'silenced' : []].flat();
  return [name, since, status, bot ? 'bot' : 'person', ...marks].join('\t');
}

/** Does what an admin would in the app, and prints what `tell` makes of it. */
function act(
  command: Command,
  what: HostAct,
  tell: (name: string, outcome: ActOutcome) => string,
): Promise<void> {
  return withRegistry(command, async (registry) => {
    const { actAsHost } = await import('../../server/host.ts');
    const account = await registry.named(command.args[0]);
    return tell(account.name, await actAsHost(registry, account, what));
  });
}

const PLAIN_ACTS = {
  close: [
    'sign an account out and keep it out',
    (name) => `${name} is closed. The name stays taken.`,
  ],
  reopen: ['let a closed account sign in again', (name) => `${name} is open.`],
  silence: ['keep an account out of every chat', (name) => `${name} is silenced.`],
  unsilence: ['let it chat again', (name) => `${name} can chat again.`],
  'reset-password': [
    'print a new password, and end all sessions and the recovery code',
    (name, { password }) => `The new password of ${name}: ${password}`,
  ],
  refund: [
    'give back the rating that a cheat won from others',
    (name, { games }) => `Games in which ${name} won rating, now refunded: ${games}`,
  ],
} satisfies Record<string, [string, Parameters<typeof act>[2]]>;

export function addAccountsCommand(program: Command): void {
  const accounts = program
    .command('accounts')
    .description('look after the accounts of your server')
    .addOption(databaseOption())
    .configureHelp({ showGlobalOptions: true })
    .addHelpText(
      'after',
      examples('accounts list', 'accounts admin Anna', 'accounts rename Anna "Anna K"'),
    );

  accounts
    .command('list')
    .description('print each account’s name, first day, status and kind, parted by tabs')
    .action((_options, command) =>
      withRegistry(
        command,
        async (registry) => (await registry.list()).map(lineOf).join('\n') || 'There are none.',
      ),
    );
  accounts
    .command('admin <name>')
    .description('make an account an admin, who looks after the club in the app')
    .option('--revoke', 'undo that')
    .action((_name, { revoke }, command) =>
      act(
        command,
        { kind: revoke ? 'revoke-admin' : 'make-admin' },
        (name) => `${name} is ${revoke ? 'no longer' : 'now'} an admin.`,
      ),
    );
  accounts
    .command('rename <name> <new-name>')
    .description('change a name, in past games too')
    .action((_name, newName: string, _options, command) =>
      act(
        command,
        { kind: 'rename', newName: newName.normalize('NFC') },
        (name) => `${name} is now ${newName}.`,
      ),
    );
  for (const [kind, [description, tell]] of Object.entries(PLAIN_ACTS))
    accounts
      .command(`${kind} <name>`)
      .description(description)
      .action((_name, _options, command) =>
        act(command, { kind: kind as keyof typeof PLAIN_ACTS }, tell),
      );
}

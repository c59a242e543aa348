import type { Command } from 'commander';
import type { Registry } from '../../server/accounts/registry.ts';
import type { Account } from '../../server/accounts/tables.ts';
import { databaseOption, existingDatabase } from '../database-option.ts';
import { InputError } from '../input-error.ts';
import { examples } from '../options.ts';

/** Works on the database itself, whether or not a server is running on it. */
async function withRegistry(
  command: Command,
  work: (registry: Registry) => Promise<string>,
): Promise<void> {
  const database = await existingDatabase(command.optsWithGlobals().database);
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

function lineOf({ name, status, bot, created_wall }: Account): string {
  const since = new Date(created_wall).toISOString().slice(0, 10);
  return [name, since, status, bot ? 'bot' : 'person'].join('\t');
}

export function addAccountsCommand(program: Command): void {
  const accounts = program
    .command('accounts')
    .description('look after the accounts of your server')
    .addOption(databaseOption())
    .configureHelp({ showGlobalOptions: true })
    .addHelpText('after', examples('accounts list', 'accounts rename Anna "Anna K"'));

  const addAction = (
    usage: string,
    description: string,
    work: (registry: Registry, account: Account, ...rest: string[]) => Promise<string>,
  ): void => {
    const command = accounts.command(usage).description(description);
    command.action(() => {
      const [name, ...rest] = command.args;
      return withRegistry(command, async (registry) =>
        work(registry, await registry.named(name), ...rest),
      );
    });
  };

  accounts
    .command('list')
    .description('print each account’s name, first day, status and kind, parted by tabs')
    .action((_options, command) =>
      withRegistry(
        command,
        async (registry) => (await registry.list()).map(lineOf).join('\n') || 'There are none.',
      ),
    );
  addAction(
    'rename <name> <new-name>',
    'change a name, in past games too',
    async (registry, account, name) => {
      await registry.rename(account, name.normalize('NFC'));
      return `${account.name} is now ${name}.`;
    },
  );
  addAction('close <name>', 'sign an account out and keep it out', async (registry, account) => {
    await registry.close(account);
    return `${account.name} is closed. The name stays taken.`;
  });
  addAction('reopen <name>', 'let a closed account sign in again', async (registry, account) => {
    await registry.reopen(account);
    return `${account.name} is open.`;
  });
  addAction(
    'reset-password <name>',
    'print a new password, and end all sessions and the recovery code',
    async (registry, account) =>
      `The new password of ${account.name}: ${await registry.resetPassword(account)}`,
  );
}

import type { Command } from 'commander';
import { chosenDatabase, databaseOption, existingDatabase } from '../database-option.ts';
import { explainFileError } from '../files.ts';
import { examples } from '../options.ts';

interface Options {
  readonly database?: string;
  readonly replace?: boolean;
}

async function backUp(file: string, options: Options): Promise<void> {
  const database = existingDatabase(options.database);
  // Loaded only now, so that the other commands start fast.
  const backups = await import('../../server/backup.ts');
  await backups.backUp(database, file).catch((error) => {
    throw explainFileError(error, `write ${file}`);
  });
  console.log(`The club is backed up in ${file}`);
}

async function restore(file: string, options: Options): Promise<void> {
  const database = chosenDatabase(options.database);
  const backups = await import('../../server/backup.ts');
  await backups.restore(file, database, options.replace).catch((error) => {
    throw explainFileError(error, `read ${file}`);
  });
  console.log(`The club is restored from ${file}`);
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup <file>')
    .description('write your whole club to one file, also while it runs')
    .addOption(databaseOption())
    .addHelpText('after', examples('backup club.backup'))
    .action(backUp);
  program
    .command('restore <file>')
    .description('fill a SQLite or PostgreSQL database from a backup')
    .addOption(databaseOption())
    .option('--replace', 'take the place of the club that the database holds')
    .addHelpText(
      'after',
      examples(
        'restore club.backup --replace',
        'restore club.backup --database postgres://localhost/club',
      ),
    )
    .action(restore);
}

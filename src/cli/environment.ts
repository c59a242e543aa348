import { type Command, InvalidArgumentError, type Option } from 'commander';

const YES = /^(true|yes|on|1)$/i;
const NO = /^(false|no|off|0)$/i;

function readValue(option: Option, text: string): unknown {
  if (option.required || (option.parseArg && /^\d/.test(text)))
    return option.parseArg ? option.parseArg(text, undefined) : text;
  if (YES.test(text)) return !option.negate;
  if (NO.test(text)) return option.negate ? undefined : false;
  if (!option.optional) throw new InvalidArgumentError('Give true or false.');
  return option.parseArg ? option.parseArg(text, undefined) : text;
}

/**
 * Lets `TRIAGONAL_SOME_FLAG` stand for each `--some-flag` of a command. Commander's own way would
 * take an empty variable for a value, and "false" for a switch that is given.
 */
export function takeFlagsFromEnvironment(program: Command, command: Command): void {
  command.addHelpText('after', '\nEach flag can also be a variable, such as TRIAGONAL_PUBLIC_URL.');
  program.hook('preSubcommand', (_program, chosen) => {
    for (const option of chosen === command ? command.options : []) {
      const variable = `TRIAGONAL_${option.name().toUpperCase().replaceAll('-', '_')}`;
      const text = process.env[variable]?.trim();
      try {
        const value = text ? readValue(option, text) : undefined;
        if (value !== undefined)
          command.setOptionValueWithSource(option.attributeName(), value, 'env');
      } catch (error) {
        if (!(error instanceof InvalidArgumentError)) throw error;
        command.error(`error: ${variable} cannot be "${text}". ${error.message}`);
      }
    }
  });
}

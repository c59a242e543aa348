import { TriagonalError } from '../../../notation/error.ts';
import { describeError } from '../../kit/errors/describe-error.ts';
import { hasText, text } from './texts/en.ts';

/** Why the rules in the form cannot be played. */
export function describeFault(error: TriagonalError): string {
  const { reason, field = '', input, least, limit } = error.details;
  if (reason === 'start') return `${text('fault.start')} ${describeError(error.cause)}`;
  const letter = /^pieces\.(\w)/.exec(field)?.[1];
  if (reason === 'no-moves' && letter) return text('fault.pieceWithoutMoves', { letter });
  if (reason === 'wrong-value' && field.endsWith('name')) return text('fault.name');
  const key = least === undefined ? `fault.${reason}` : 'fault.range';
  return hasText(key) ? text(key, { input, least, limit }) : error.message;
}

/** Why a file or a link was refused, with the field to blame. */
export function describeRefusal(error: unknown): string {
  if (!(error instanceof TriagonalError) || error.code !== 'invalid-rules')
    return describeError(error);
  const { field } = error.details;
  const cause = describeFault(error);
  return text(field ? 'refusedField' : 'refused', { field, cause });
}

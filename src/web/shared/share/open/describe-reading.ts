import type { TriagonalError } from '../../../../notation/error.ts';
import type { Notice } from '../../../../notation/notice.ts';
import { VARIANTS } from '../../../../variants/built-in.ts';
import { describeError } from '../../../kit/errors/describe-error.ts';
import { commonText } from '../../../kit/i18n/texts/en.ts';
import { text } from './texts/en.ts';

export function describeNotice(notice: Notice): string {
  if (notice.code === 'variant-assumed') {
    const { reason, variant } = notice.details;
    return text(`assumed.${reason}`, { variant: VARIANTS[variant].name });
  }
  return text('line', { line: notice.line, notice: text(`notice.${notice.code}`, notice.details) });
}

/** Game, line and move, as far as the error has them. */
export function describePlace({ details }: TriagonalError): string | undefined {
  const { game, line, moveNumber, side, input } = details;
  if (line === undefined) return undefined;
  return moveNumber && side
    ? text('where.move', { game, line, moveNumber, input, side: commonText(`side.${side}`) })
    : text('where.line', { game, line });
}

export function describeCause(error: TriagonalError): string {
  const { assumedVariant } = error.details;
  const cause = describeError(error);
  if (!assumedVariant) return cause;
  return `${cause} ${text('where.assumed', { variant: VARIANTS[assumedVariant].name })}`;
}

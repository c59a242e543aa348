// Exit statuses.
export const BAD_INPUT = 1;
export const BAD_USAGE = 2;

/** A failure that the user can mend, such as a missing file: printed without a stack, status 1. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

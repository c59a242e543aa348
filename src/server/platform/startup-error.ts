/** The server cannot start, for a reason that whoever runs it can mend. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}

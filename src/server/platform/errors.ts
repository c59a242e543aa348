/** The server cannot start, for a reason that whoever runs it can mend. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}

/** SQLite's driver or Argon2 has no binary for this computer. All but online play can still be served. */
export class NoDriverError extends StartupError {}

/** An error's message alone. Drivers attach queries, rows and passwords, which no log may show. */
export function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(causeOf).join('; ');
  return error instanceof Error ? error.message : String(error);
}

/** Why native code did not load, in a few words. */
export function whyNotLoaded(error: unknown): string {
  const [cause] = causeOf(error).split(/\n|\. /);
  return `does not load on this computer (${process.platform} ${process.arch}: ${cause})`;
}

/** The server cannot start, for a reason that whoever runs it can mend. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}

/** SQLite's driver or Argon2 has no binary for this computer. All but online play can still be served. */
export class NoDriverError extends StartupError {}

import pg from 'pg';

export const CHANNEL = 'triagonal';
/** The key of an advisory lock that every listening instance shares. */
export const RUNNING_LOCK = "hashtext('triagonal'), hashtext(current_schema())";
const CHECK_MS = 1000;
const TIMEOUT_MS = 5000;

/** Holds one connection in LISTEN, and replaces it when it breaks or falls silent. */
export class PostgresListener {
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly onPayload: (payload: string) => void,
    private readonly onGap: () => void,
  ) {}

  async start(): Promise<void> {
    await this.#connect();
    this.#scheduleCheck();
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#timer);
    await this.#client?.end();
  }

  async #connect(): Promise<void> {
    const client = new pg.Client({
      ...this.config,
      application_name: 'triagonal-listener',
      query_timeout: TIMEOUT_MS,
    });
    this.#client = client;
    // The next check finds the broken connection.
    client.on('error', () => {});
    client.on('notification', ({ payload }) => this.onPayload(payload ?? ''));
    await client.connect();
    await client.query(`listen ${CHANNEL}; select pg_advisory_lock_shared(${RUNNING_LOCK})`);
  }

  #scheduleCheck(): void {
    if (!this.#closed) this.#timer = setTimeout(() => void this.#check(), CHECK_MS);
  }

  async #check(): Promise<void> {
    try {
      await this.#client?.query('select 1');
    } catch {
      void this.#client?.end();
      if (this.#closed) return;
      // Even if this fails the gap is reported, so that games go on by polling until it works.
      await this.#connect().catch(() => this.#client?.end());
      this.onGap();
    }
    this.#scheduleCheck();
  }
}

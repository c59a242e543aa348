import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { StartupError } from '../startup-error.ts';

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that holds it, or choose another with --port (the browser keeps its saved games apart for each port).`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Check --host.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}

export async function listen(
  app: FastifyInstance,
  host: string,
  port: number,
): Promise<AddressInfo> {
  // Fastify would log the address, which the command prints in words.
  const { level } = app.log;
  if (level === 'info') app.log.level = 'warn';
  try {
    await app.listen({ host, port });
  } catch (error) {
    throw new StartupError(explain(error as NodeJS.ErrnoException, host, port), { cause: error });
  }
  app.log.level = level;
  return app.server.address() as AddressInfo;
}

import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Serves the built app as the plainest host would: under a sub-path, with no special headers. */
export async function startStaticHost(base: string) {
  const appended = new Map<string, string>();
  const strays: string[] = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const file = pathname.slice(base.length) || 'index.html';
    const content =
      pathname.startsWith(base) && (await readFile(join('dist/web', file)).catch(() => undefined));
    if (!content) {
      strays.push(pathname);
      response.writeHead(404).end();
      return;
    }
    response.writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' });
    response.end(Buffer.concat([content, Buffer.from(appended.get(file) ?? '')]));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    /** Text to add to a file, as a new release would change it. */
    appended,
    /** Requests for which there was no file. */
    strays,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

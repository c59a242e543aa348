import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import compress from '@fastify/compress';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const FOREVER = 'public, max-age=31536000, immutable';
const REVALIDATE = 'no-cache';

export async function addStaticApp(app: FastifyInstance, root: string): Promise<void> {
  if (!existsSync(join(root, 'index.html'))) {
    app.log.warn({ root }, 'The web app is not built: run "npm run build"');
    return;
  }
  // Only the files under assets/ have their content's hash in their name.
  const hashedFiles = join(root, 'assets') + sep;
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  await app.register(serveStatic, {
    root,
    cacheControl: false,
    setHeaders: (reply, path) => {
      reply.header('cache-control', path.startsWith(hashedFiles) ? FOREVER : REVALIDATE);
    },
  });
}

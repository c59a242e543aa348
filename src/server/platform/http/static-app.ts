import { existsSync } from 'node:fs';
import { join, sep } from 'node:path';
import compress from '@fastify/compress';
import send from '@fastify/send';
import type { FastifyInstance } from 'fastify';

const FOREVER = 'public, max-age=31536000, immutable';
const REVALIDATE = 'no-cache';
/** Pages of other origins may load the viewer, and nothing else. */
const FOR_ANY_ORIGIN = {
  'access-control-allow-origin': '*',
  'cross-origin-resource-policy': 'cross-origin',
};

export async function addStaticApp(app: FastifyInstance, root: string): Promise<void> {
  if (!existsSync(join(root, 'index.html'))) {
    app.log.warn({ root }, 'The web app is not built: run "npm run build"');
    return;
  }
  // Only the files under assets/ have their content's hash in their name.
  const hashedFiles = join(root, 'assets') + sep;
  const isViewer = (path: string): boolean =>
    path === join(root, 'embed.js') || path.startsWith(join(root, 'embed') + sep);
  await app.register(compress, { encodings: ['br', 'gzip'], globalDecompression: false });
  app.get('/*', async ({ raw, url }, reply) => {
    const file = await send(raw, url.split('?')[0], { root, cacheControl: false });
    if (file.type === 'directory' || file.statusCode === 404) return reply.callNotFound();
    const isHashed = file.type === 'file' && file.metadata.path.startsWith(hashedFiles);
    const headers = { ...file.headers, 'cache-control': isHashed ? FOREVER : REVALIDATE };
    if (file.type === 'file' && isViewer(file.metadata.path)) reply.headers(FOR_ANY_ORIGIN);
    return reply.code(file.statusCode).headers(headers).send(file.stream);
  });
}

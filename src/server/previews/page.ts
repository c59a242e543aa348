import { createHash } from 'node:crypto';
import { element, textElement } from '../../diagram/xml.ts';
import { type Card, type Language, PICTURE } from './card.ts';

/** Chat programs would follow a redirect or a refresh, but they run no script. */
const FORWARD = 'location.replace(document.links[0].href)';
const FORWARD_HASH = createHash('sha256').update(FORWARD).digest('base64');
export const PAGE_POLICY = `default-src 'none'; script-src 'sha256-${FORWARD_HASH}'; frame-ancestors 'none'`;

/** Tells a chat program what to show, and takes a browser to the app's screen. */
export function pageOf(
  card: Card | undefined,
  addresses: { readonly screen: string; readonly picture: string },
  language: Language,
): string {
  const title = card?.title ?? 'Triagonal';
  const graph = card && {
    type: 'website',
    site_name: 'Triagonal',
    title,
    description: card.facts.filter(Boolean).join(' · '),
    image: addresses.picture,
    'image:type': 'image/png',
    'image:width': PICTURE.width,
    'image:height': PICTURE.height,
  };
  const head = [
    element('meta', { charset: 'utf-8' }),
    element('meta', { name: 'color-scheme', content: 'light dark' }),
    element('meta', { name: 'twitter:card', content: 'summary_large_image' }),
    textElement('title', {}, title),
    ...Object.entries(graph ?? {}).map(([name, content]) =>
      element('meta', { property: `og:${name}`, content }),
    ),
  ];
  const body = textElement('a', { href: addresses.screen }, title) + element('script', {}, FORWARD);
  const parts = element('head', {}, head.join('\n')) + element('body', {}, body);
  return `<!doctype html>\n${element('html', { lang: language }, parts)}\n`;
}

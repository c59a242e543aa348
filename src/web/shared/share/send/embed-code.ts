import type { Game } from '../../../../game/game.ts';
import { writePgn } from '../../../../game/pgn/write.ts';
import type { Snapshot } from '../../../../game/snapshot.ts';
import type { Side } from '../../../../rules/piece.ts';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '"': '&quot;' };

/** In Markdown a blank line ends the HTML, and the element would then swallow the rest of the post. */
const BLANK_LINE = /\n(?=[ \t\r]*\n)/g;

function escaped(text: string, special: RegExp): string {
  return text.replace(special, (sign) => ENTITIES[sign]);
}

/** The HTML that shows a game, a problem's game, a study's PGN or a position on any page. */
export function embedCode(
  script: string,
  shown: Game | Snapshot | string,
  orientation?: Side,
): string {
  const attributes: Record<string, string> = orientation === 'black' ? { orientation } : {};
  let text = '';
  if (typeof shown === 'string' || 'rules' in shown) {
    const pgn = typeof shown === 'string' ? shown : writePgn(shown);
    text = `\n${escaped(pgn.trim(), /[&<]/g).replace(BLANK_LINE, '&#10;')}\n`;
  } else {
    const { ref } = shown.variant;
    attributes.variant = typeof ref === 'string' ? ref : JSON.stringify(ref);
    attributes.fen = shown.fen();
  }
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escaped(value, /[&<"]/g)}"`,
  );
  return `<script type="module" src="${script}"></script>\n<div><triagonal-viewer${written.join('')}>${text}</triagonal-viewer></div>\n`;
}

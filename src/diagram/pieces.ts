import type { Piece, Role, Side } from '../rules/piece.ts';
import type { Variant } from '../rules/variant.ts';
import { PIECE_SHAPES } from './piece-shapes.ts';

export const PIECE_VIEW_BOX = '0 0 100 100';

const OUTLINE = '#16181f';
const GOLD = '#f5b83d';
const COLOURS: Readonly<Record<Side, { body: string; engraving: string }>> = {
  white: { body: '#fffdf7', engraving: OUTLINE },
  black: { body: '#30343f', engraving: '#d9dde8' },
};

function tokenMarkup(side: Side, letter: string): string {
  const { body, engraving } = COLOURS[side];
  return [
    side === 'black' ? '<circle cx="50" cy="52" r="42" fill="#fff" fill-opacity=".45"/>' : '',
    `<circle cx="50" cy="52" r="38" fill="${body}" stroke="${OUTLINE}" stroke-width="4"/>`,
    `<text x="50" y="71" text-anchor="middle" font-family="sans-serif" font-size="54" font-weight="700" fill="${engraving}">${letter}</text>`,
  ].join('');
}

/**
 * The SVG elements of a piece, for a box of `PIECE_VIEW_BOX`. They need no ids or styles.
 * Without a rule set, the role is drawn as the standard piece.
 */
export function pieceMarkup({ side, role }: Piece, variant?: Variant): string {
  if (!variant) return artMarkup(side, role);
  const { art, letter } = variant.pieces[role];
  return art ? artMarkup(side, art) : tokenMarkup(side, letter);
}

function artMarkup(side: Side, role: Role): string {
  const { body, lines, inlay, gilding } = PIECE_SHAPES[role];
  const colours = COLOURS[side];
  // A pale rim keeps a black piece apart from a dark page.
  const rim = `<path d="${body.join('')}" stroke="#fff" stroke-opacity=".45" stroke-width="8"/>`;
  return [
    `<g fill="${colours.body}" stroke="${OUTLINE}" stroke-width="4" stroke-linejoin="round" stroke-linecap="round">`,
    side === 'black' ? rim : '',
    ...body.map((path) => `<path d="${path}"/>`),
    `<path d="${lines}" fill="none" stroke="${colours.engraving}" stroke-width="3"/>`,
    inlay ? `<path d="${inlay}" fill="${colours.engraving}" stroke="none"/>` : '',
    gilding ? `<path d="${gilding}" fill="${GOLD}" stroke-width="3"/>` : '',
    '</g>',
  ].join('');
}

/** A piece as a whole SVG document that scales to any size. */
export function pieceSvg(piece: Piece, variant?: Variant): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${PIECE_VIEW_BOX}">${pieceMarkup(piece, variant)}</svg>`;
}

const dataUrls = new Map<string, string>();

/** For `<img src>` or a quoted CSS `url("…")`. */
export function pieceDataUrl(piece: Piece, variant?: Variant): string {
  const kind = variant?.pieces[piece.role];
  const key = `${piece.side} ${kind ? (kind.art ?? kind.letter) : piece.role}`;
  const url =
    dataUrls.get(key) ?? `data:image/svg+xml,${encodeURIComponent(pieceSvg(piece, variant))}`;
  dataUrls.set(key, url);
  return url;
}

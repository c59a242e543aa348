import { TriagonalError } from '../notation/error.ts';
import { MARGIN } from './layout.ts';
import { textElement } from './xml.ts';

/** Lines of text that stand above or below the board, from `y` = 0 down. */
export interface Captions {
  readonly height: number;
  readonly markup: string;
}

/** A generous guess at a letter's width, as a share of its size: SVG cannot measure text. */
const LETTER_WIDTH = 0.66;
const LINE_HEIGHT = 1.35;
/** Above the board, and again below. A taller picture could exhaust the memory of whoever paints it. */
const MAX_LINES = 100;
const HEADLINE = { 'font-size': 20, 'font-weight': 700 };
const PLAIN = { 'font-size': 16 };

/** Breaks at spaces, and inside a word only if that alone is too long. */
function* wrap(text: string, width: number, size: number): Generator<string> {
  const most = Math.max(1, Math.floor(width / (size * LETTER_WIDTH)));
  const line = new RegExp(`\\S[^]{0,${most - 1}}(?=\\s|$)|\\S{1,${most}}`, 'gu');
  for (const [match] of text.matchAll(line)) yield match.trimEnd();
}

class Column {
  height = 0;
  markup = '';
  #lines = 0;

  add(
    text: string,
    width: number,
    x: number,
    style: typeof PLAIN & { 'text-anchor'?: string },
  ): void {
    for (const line of wrap(text, width, style['font-size'])) {
      if (++this.#lines > MAX_LINES)
        throw new TriagonalError('limit-exceeded', `A caption may have ${MAX_LINES} lines`, {
          reason: 'caption-size',
          limit: MAX_LINES,
        });
      this.height += Math.round(style['font-size'] * LINE_HEIGHT);
      this.markup += textElement('text', { x, y: this.height - 5, ...style }, line);
    }
  }
}

/** The first line is the headline. */
export function drawTitle(title: string, width: number): Captions {
  const column = new Column();
  if (title.trim() !== '') column.height = 12;
  for (const [index, line] of title.split(/\r?\n/).entries())
    column.add(line, width - MARGIN, width / 2, index === 0 ? HEADLINE : PLAIN);
  return column;
}

/** As in magazines: the stipulation on the left, the count of men on the right, and twins below. */
export function drawFoot(
  stipulation: string,
  count: string,
  notes: readonly string[],
  width: number,
): Captions {
  const room = width - 2 * MARGIN;
  const right = new Column();
  right.add(count, room, width - MARGIN, { 'font-size': 20, 'text-anchor': 'end' });
  const left = new Column();
  const beside = room - count.length * 20 * LETTER_WIDTH;
  left.add(stipulation, beside, MARGIN, { ...HEADLINE, 'text-anchor': 'start' });
  left.height = Math.max(left.height, right.height);
  for (const note of notes) left.add(note, room, MARGIN, { ...PLAIN, 'text-anchor': 'start' });
  return { height: left.height && left.height + 14, markup: left.markup + right.markup };
}

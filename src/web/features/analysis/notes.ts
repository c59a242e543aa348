import type { Brush, Shape } from '../../../board/props.ts';
import type { Score } from '../../../engine/types.ts';
import type { GameNode } from '../../../game/tree.ts';
import { findCell, writeCell } from '../../../notation/cells.ts';
import { parseEval } from '../../../review/comments.ts';
import { splitVerdict } from '../../../review/verdict.ts';
import type { Variant } from '../../../rules/variant.ts';

/** The commands in a comment that the board shows in its own way. */
const SHOWN_COMMANDS = /\[%(?:eval|cal|csl|review)\s[^[\]]*\]/g;
/** Arrows and circles, as other chess programs write them: a colour's letter, then the cells. */
const DRAWINGS = /\[%(?:cal|csl)\s([^[\]]*)\]/g;
const BRUSHES: readonly Brush[] = ['green', 'red', 'blue', 'yellow'];
const LONGEST_DRAWING = 'Ga1-VIIIh8-VIII'.length;

/** What people have written on a move, without commands and without a review's verdict. */
export function remarkOf({ comments }: GameNode): string {
  return comments
    .map((comment) => splitVerdict(comment).rest.replace(SHOWN_COMMANDS, '').trim())
    .filter(Boolean)
    .join('\n');
}

export function setRemark(node: GameNode, remark: string): void {
  const kept = node.comments
    .map(splitVerdict)
    .flatMap(({ verdict, rest }) => [...(rest.match(SHOWN_COMMANDS) ?? []), verdict]);
  node.comments = [...kept, remark.replace(SHOWN_COMMANDS, '').trim()].filter(Boolean);
}

/** For White. */
export function scoreOf({ comments }: GameNode): Score | undefined {
  return comments.map(parseEval).find(Boolean);
}

function letterOf(brush: Brush = 'green'): string {
  return brush[0].toUpperCase();
}

function parseShape(variant: Variant, text: string): Shape | undefined {
  if (text.length > LONGEST_DRAWING) return undefined;
  const brush = BRUSHES.find((name) => letterOf(name) === text[0]);
  const cell = (name: string): string | undefined => {
    const found = findCell(variant, name);
    return found === undefined ? undefined : writeCell(variant, found);
  };
  // Names differ in length, so every split is tried.
  for (let split = text.length; split > 1; split--) {
    const [from, to] = [cell(text.slice(1, split)), cell(text.slice(split))];
    if (from && to) return { from, to, brush };
    if (from && split === text.length) return { from, brush };
  }
  return undefined;
}

export function drawingsOf(variant: Variant, { comments }: GameNode): Shape[] {
  return [...comments.join(' ').matchAll(DRAWINGS)]
    .flatMap(([, list]) => list.split(','))
    .flatMap((text) => parseShape(variant, text.trim()) ?? []);
}

export function setDrawings(node: GameNode, shapes: readonly Shape[]): void {
  const command = (name: string, some: readonly Shape[]): string => {
    const list = some.map(({ brush, from, to = '' }) => letterOf(brush) + from + to);
    return list.length > 0 ? `[%${name} ${list.join(',')}]` : '';
  };
  const circles = shapes.filter(({ to }) => !to);
  const arrows = shapes.filter(({ to }) => to);
  const others = node.comments.map((comment) => comment.replace(DRAWINGS, '').trim());
  node.comments = [...others, command('csl', circles), command('cal', arrows)].filter(Boolean);
}

import type { GameNode } from '../../game/tree.ts';
import { findCell, writeCell } from '../../notation/cells.ts';
import type { Variant } from '../../rules/variant.ts';
import type { Brush, Shape } from '../props.ts';

/** Arrows and circles, as other chess programs write them: a colour's letter, then the cells. */
const DRAWINGS = /\[%(?:cal|csl)\s([^[\]]*)\]/g;
const BRUSHES: readonly Brush[] = ['green', 'red', 'blue', 'yellow'];
const LONGEST_DRAWING = 'Ga1-VIIIh8-VIII'.length;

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

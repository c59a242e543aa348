import type { RuleFile } from '../../rules/rule-file.ts';

/** Laid out for editing by hand: a field a line, and a step or another list of plain values on one. */
export function writeRuleFile(file: RuleFile): string {
  // A text holds no line break, so a bracket before one opens a list.
  const text = JSON.stringify(file, undefined, 2).replace(
    /\[\n([^[\]{}]*)\]/g,
    (_, items: string) => `[${items.trim().replace(/\n\s*/g, ' ')}]`,
  );
  return `${text}\n`;
}

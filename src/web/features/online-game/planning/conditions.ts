import { contradict, type Line, startsWith } from '../../../../protocol/plan.ts';

/** As much of a line, which starts with the opponent's move, as the server can follow. */
export function conditionOf(line: Line): Line {
  return line.slice(0, line.length - (line.length % 2));
}

export function isPlanned(plan: readonly Line[], line: Line): boolean {
  const condition = conditionOf(line);
  return condition.length > 0 && plan.some((planned) => startsWith(planned, condition));
}

/** The line takes the place of those that it extends, and of those that answer otherwise. */
export function withCondition(plan: readonly Line[], line: Line): Line[] {
  const condition = conditionOf(line);
  return [
    ...plan.filter((other) => !startsWith(condition, other) && !contradict(condition, other)),
    condition,
  ];
}

export function withoutCondition(plan: readonly Line[], line: Line): Line[] {
  const condition = conditionOf(line);
  return plan.filter((planned) => condition.length === 0 || !startsWith(planned, condition));
}

/** The player's own lines, and each planned one that is not among them as it stands. */
export function listedLines(own: readonly Line[], plan: readonly Line[]): Line[] {
  const isListed = (planned: Line): boolean =>
    own.some((line) => conditionOf(line).join() === planned.join());
  return [...own, ...plan.filter((planned) => !isListed(planned))];
}

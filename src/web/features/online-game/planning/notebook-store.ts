import * as z from 'zod/mini';
import type { Seat } from '../../../../protocol/events.ts';
import { type Line, startsWith } from '../../../../protocol/plan.ts';
import { ranked } from '../../../kit/storage/merging.ts';
import { defineRecords } from '../../../kit/storage/records.ts';

const schema = z.object({
  /** `GAME/SEAT`. */
  id: z.string(),
  /** Each from the game's first move, so that it keeps its meaning as the game goes on. */
  lines: z.readonly(z.array(z.readonly(z.array(z.string())))),
  note: z.string(),
  updatedAt: z.number(),
});

/** What a player has tried and noted on one game's planning board. */
export type Notebook = z.infer<typeof schema>;

/** By seat too, since both players may use one browser, as on a club's laptop. */
export function notebookOf(all: readonly Notebook[], gameId: string, seat: Seat): Notebook {
  const id = `${gameId}/${seat}`;
  return all.find((each) => each.id === id) ?? { id, lines: [], note: '', updatedAt: 0 };
}

/** A line that goes on from another takes its place. */
export function withLine(lines: readonly Line[], line: Line): readonly Line[] {
  if (lines.some((known) => startsWith(known, line))) return lines;
  const begun = lines.findIndex((known) => startsWith(line, known));
  return begun < 0 ? [...lines, line] : lines.with(begun, line);
}

export function mergeNotebooks(mine: Notebook, theirs: Notebook): Notebook {
  const [later, earlier] = ranked(mine, theirs, ({ updatedAt }) => updatedAt);
  const whole = [later.note, earlier.note].find(
    (note) => note.includes(later.note) && note.includes(earlier.note),
  );
  const note = whole ?? `${earlier.note}\n\n${later.note}`;
  return { ...later, note, lines: earlier.lines.reduce(withLine, later.lines) };
}

export const notebookStore = defineRecords<Notebook>({
  name: 'online-notebooks',
  version: 1,
  schema,
  touchedAt: ({ updatedAt }) => updatedAt,
  work: ({ lines, note }) => JSON.stringify([lines, note]),
  merge: mergeNotebooks,
});

/** The standard's limit. */
const MAX_LINE_LENGTH = 79;

/** To other programs, a line that starts with one of these is not part of the comment. */
const BAD_LINE_START = /^[%[]/;

/** Runs of pieces that stay on one line, so that none starts badly. */
function runsOf(pieces: readonly string[]): string[] {
  const runs: string[] = [];
  for (const piece of pieces) {
    const last = runs.length - 1;
    if (last < 0 || !BAD_LINE_START.test(piece)) runs.push(piece);
    else if (runs[last].length + piece.length < MAX_LINE_LENGTH) runs[last] += ` ${piece}`;
    // The run fills its line, so this piece opens the next, which a space makes safe.
    else runs.push(` ${piece}`);
  }
  return runs;
}

/** Only a single word that is longer makes a line pass the limit. */
export function wrap(pieces: readonly string[]): string {
  const [first, ...runs] = runsOf(pieces);
  const lines = [first];
  for (const run of runs) {
    const last = lines.length - 1;
    if (lines[last].length + run.length >= MAX_LINE_LENGTH) lines.push(run);
    else lines[last] += ` ${run}`;
  }
  return lines.join('\n');
}

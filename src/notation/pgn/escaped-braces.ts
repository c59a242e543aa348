import { TAG_LINE } from './tags.ts';

const ESCAPED_BRACE = /\\\}(?=[^{}]*\})/g;
/** As far as a comment's end is waited for. */
const MAX_HELD_LINES = 50;

function endsInDoubt(line: string): boolean {
  const brace = line.lastIndexOf('}');
  return line[brace - 1] === '\\' && !line.includes('{', brace);
}

/**
 * Some programs write a brace in a comment as `\}`, but in PGN a comment may end with a backslash.
 * The next brace tells which it is, so lines are held back until that has come.
 */
export class EscapedBraces {
  readonly #held: string[] = [];

  constructor(private readonly pass: (line: string) => void) {}

  add(line: string): void {
    const held = this.#held;
    if (held.length === 0 && !line.includes('\\}')) this.pass(line);
    else if (TAG_LINE.test(line)) {
      this.flush();
      this.pass(line);
    } else {
      held.push(line);
      if (held.length > MAX_HELD_LINES || (/[{}]/.test(line) && !endsInDoubt(line))) this.flush();
    }
  }

  flush(): void {
    if (this.#held.length === 0) return;
    const text = this.#held.splice(0).join('\n');
    for (const line of text.replace(ESCAPED_BRACE, '&#125;').split('\n')) this.pass(line);
  }
}

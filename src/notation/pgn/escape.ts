// PGN cannot escape a brace in a comment or a line break in a tag. Character references such as
// `&#125;` can, and leave the file readable by programs that do not know them.

const UNSAFE_ANYWHERE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]|&(?=#\d+;)/gu;
const UNSAFE_IN_COMMENT = /[{}]|\[(?=%clk)|^ | $|(?<= ) /g;
const REFERENCE = /&#(\d{1,7});/g;
const LAST_CODE_POINT = 0x10ffff;

function reference(character: string): string {
  return `&#${character.codePointAt(0)};`;
}

export function unescapeText(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(REFERENCE, (whole, code) =>
    Number(code) <= LAST_CODE_POINT ? String.fromCodePoint(Number(code)) : whole,
  );
}

export function escapeComment(text: string): string {
  return text.replace(UNSAFE_ANYWHERE, reference).replace(UNSAFE_IN_COMMENT, reference);
}

export function escapeTagValue(value: string): string {
  return value.replace(UNSAFE_ANYWHERE, reference).replace(/["\\]/g, '\\$&');
}

export function unescapeTagValue(text: string): string {
  return unescapeText(text.replace(/\\(["“”\\])/g, '$1'));
}

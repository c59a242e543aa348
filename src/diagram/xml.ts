type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Also drops what XML cannot hold in any form: control characters and broken surrogates. */
function escapeXml(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `markup` is trusted; attribute values are not. */
export function element(name: string, attributes: Attributes, markup = ''): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escapeXml(String(value))}"`)
    .join('');
  return markup ? `<${name}${written}>${markup}</${name}>` : `<${name}${written}/>`;
}

export function textElement(name: string, attributes: Attributes, text: string): string {
  return element(name, attributes, escapeXml(text));
}

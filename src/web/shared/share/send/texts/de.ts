import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  shareTitle: 'Teilen und speichern',
  badLink: 'Dieser Link lässt sich nicht öffnen',
  withoutLink: 'Ohne ihn fortfahren',
  game: 'Partie',
  gameLink: 'Link zur Partie',
  gameLinkHint: 'Der Link enthält die ganze Partie, mit Varianten und Kommentaren.',
  positionLink: 'Link zur Stellung',
  positionString: 'Stellungstext',
  copyField: 'Kopieren: {{field}}',
  embed: 'Code für deine eigene Seite',
  embedPosition: 'Code, der nur diese Stellung zeigt',
  savePgn: 'Als PGN speichern',
  copyPgn: 'PGN kopieren',
  position: 'Stellung',
  diagram: 'Diagramm der Stellung',
  print: {
    view: 'Anordnung',
    flat: 'Nebeneinander',
    stack: 'Gestapelt',
    monochrome: 'Schwarzweiß',
    captions: 'Beschriftung und Pfeile',
    title: 'Überschrift',
    stipulation: 'Forderung unter dem Brett',
    count: 'Steinezahl',
    arrows: 'Pfeile und Ringe',
  },
  saveSvg: 'Als SVG speichern',
  savePng: 'Als PNG speichern',
  pngFailed: 'Der Browser konnte das Bild nicht zeichnen. Speichere es stattdessen als SVG.',
} satisfies Translation<typeof en>;

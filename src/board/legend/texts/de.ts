import type { Translation } from '../../../web/kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  marks: {
    quiet: 'Die gewählte Figur kann hierher ziehen',
    capture: 'Sie kann hier schlagen',
    covered: 'Sie kann hierher ziehen, aber der Gegner deckt das Feld',
    coveredCapture: 'Sie kann hier schlagen, aber die Figur ist gedeckt',
    preview: 'Vorschau einer Figur, die du jetzt nicht ziehen kannst',
    lastMove: 'Der letzte Zug',
    promotion: 'Eine goldene Kante zeigt die Umwandlungsfelder, ein Stern den Zug dorthin',
    endsPromotion: 'Von hier aus kann der Bauer nie mehr umwandeln',
    check: 'Der König steht im Schach',
    escapeCovered: 'Neben diesem König, von der gezeigten Figur gedeckt',
    escapeOwn: 'Neben diesem König, von einer eigenen Figur besetzt',
    escapeFree: 'Hierher kann dieser König fliehen',
    attacked: 'Angegriffen, aber gedeckt',
    hanging: 'Angegriffen und ungedeckt',
    undefended: 'Ungedeckt',
    classes: 'Ein Einhorn bleibt auf seinem Farbton, ein Läufer auf Hell oder Dunkel',
  },
  controls: 'Tastatur und Maus',
  input: {
    arrows: '← ↑ → ↓',
    pages: 'Bild auf / Bild ab oder . / ,',
    enter: 'Eingabe / Leertaste',
    next: 'N / Umschalt+N',
    escape: 'Esc',
    draw: 'Rechts klicken oder ziehen',
  },
  effect: {
    arrows: 'Im Schnitt bewegen, sobald Tab das Brett erreicht hat',
    pages: 'Zum nächsten oder vorigen Schnitt',
    enter: 'Eine Figur wählen oder hierher ziehen',
    next: 'Zur nächsten oder vorigen eigenen Figur; ist eine gewählt, zu ihren Zielfeldern',
    escape: 'Auswahl oder Vorauszug verwerfen',
    draw: 'Kreis oder Pfeil zeichnen; Umschalt und Alt ändern die Farbe',
  },
} satisfies Translation<typeof en>;

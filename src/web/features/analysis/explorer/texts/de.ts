import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  title: 'Eröffnungsbuch',
  source: { label: 'Wessen Züge', engine: 'Engine', own: 'Meine Partien', file: 'Datei' },
  column: { move: 'Zug', score: 'Wert', games: 'Partien', results: '1–0 · ½ · 0–1' },
  count: '{{count, number}}',
  results: 'Weiß gewann {{white}}, {{draw}} remis, Schwarz gewann {{black}}',
  engine: {
    method:
      'Die besten Züge der Engine in Tiefe {{depth}}, aus Sicht von Weiß bewertet, und wie ihre schnellen Partien gegen sich selbst ausgingen. Kein Mensch hat sie gespielt.',
    beyond: 'Die Eröffnungsvarianten der Engine reichen nicht bis zu dieser Stellung.',
    none: 'Eröffnungsvarianten der Engine gibt es nur für die eingebauten Regelwerke.',
  },
  own: {
    empty: 'Hier erscheinen die Partien, die du in diesem Browser spielst.',
    side: 'Meine Seite',
    both: 'Alle meine Partien',
    white: 'Mit Weiß gegen den Computer',
    black: 'Mit Schwarz gegen den Computer',
  },
  file: {
    help: 'Sieh nach, was in den Partien einer Datei hier gespielt wurde. Sie bleibt auf deinem Gerät.',
    choose: 'Datei wählen',
    stop: 'Anhalten',
  },
  reading: 'Die Partien werden gelesen',
  reached_one: 'Diese Stellung kam in {{reached, number}} von {{count}} Partie vor.',
  reached_other: 'Diese Stellung kam in {{reached, number}} von {{count, number}} Partien vor.',
  reach: 'Das Buch folgt den ersten {{moves}} Zügen jeder Partie mit diesen Regeln.',
  unreadable_one: '{{count}} Partie war nicht lesbar; „Öffnen“ nennt den Grund.',
  unreadable_other: '{{count, number}} Partien waren nicht lesbar; „Öffnen“ nennt den Grund.',
  stopped: 'Der Rest der Datei wurde nicht gelesen.',
  'too-many': 'Mehr fasst das Buch nicht, daher wurde der Rest nicht gelesen.',
  gameNumber: 'Partie {{number}}',
} satisfies Translation<typeof en>;

import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  title: 'Partieauswertung',
  start: 'Partie auswerten',
  resume: 'Weiter auswerten',
  again: 'Neu auswerten',
  progress: 'Auswertung: {{done}} von {{total}} Stellungen',
  finished: 'Die Auswertung ist fertig.',
  effort: { label: 'Aufwand', quick: 'Schnell', standard: 'Normal', deep: 'Gründlich' },
  graph: 'Bewertungsverlauf',
  firstPosition: 'Ausgangsstellung',
  checkmate: 'Matt',
  accuracy: 'Genauigkeit',
  name: { inaccuracy: 'Ungenauigkeit', mistake: 'Fehler', blunder: 'Grober Fehler' },
  inaccuracy_one: '{{count}} Ungenauigkeit',
  inaccuracy_other: '{{count}} Ungenauigkeiten',
  mistake_one: '{{count}} Fehler',
  mistake_other: '{{count}} Fehler',
  blunder_one: '{{count}} grober Fehler',
  blunder_other: '{{count}} grobe Fehler',
  next: 'Zum nächsten gehen',
  verdict: {
    plain: '{{judgement}}. Am besten war {{best}}.',
    'allows-mate': '{{judgement}}: lässt ein erzwungenes Matt zu. Am besten war {{best}}.',
    'misses-mate': '{{judgement}}: lässt ein erzwungenes Matt aus. Am besten war {{best}}.',
  },
} satisfies Translation<typeof en>;

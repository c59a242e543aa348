import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  newGame: 'Neue Partie',
  thinking: 'Denkt nach',
  waiting: 'Computer am Zug',
  firstMoveHelp: 'Wähle eine Figur, um ihre Züge auf allen Ebenen zugleich zu sehen.',
  undo: 'Zurück',
  playOnTitle: 'Vor dem Ende weiterspielen?',
  playOnHelp:
    'Die beendete Partie bleibt unverändert unter „Meine Partien“, und du spielst in einer Kopie weiter.',
  playOn: 'Weiterspielen',
  redo: 'Vor',
  hint: 'Tipp',
  hintIs: 'Tipp: {{move}}',
  coach: {
    name: 'Trainer',
    offer: 'Ein Trainer kann dich warnen, wenn ein Zug etwas verliert.',
    accept: 'Ja, bitte',
    decline: 'Kein Trainer',
    on: 'Der Trainer ist an.',
    off: 'Der Trainer ist aus.',
    takeBack: 'Zurücknehmen',
    waiting: 'Pausiert',
  },
  draw: 'Remis',
  offerDraw: 'Remis anbieten',
  drawOffered: '{{side}} bietet Remis an',
  drawQuestion: 'Nimmt {{side}} an?',
  accept: 'Annehmen',
  decline: 'Ablehnen',
  drawDeclined: 'Der Computer lehnt das Remis ab.',
  resign: 'Aufgeben',
  resignTitle: 'Partie aufgeben?',
  resignQuestion: '{{loser}} gibt auf, und {{winner}} gewinnt.',
  rematch: 'Revanche',
  review: 'Partie auswerten',
  handbook: 'Handbuch',
  loneQueen:
    'Auf diesem Brett reicht eine Dame meist nur zum Remis: Gegen den König allein kann sie das Matt nur selten erzwingen.',
  engineFailed: 'Der Computer konnte nicht antworten. Deine Partie ist gespeichert.',
  missing: 'Diese Partie ist in diesem Browser nicht gespeichert',
  missingHelp:
    'Sie wurde gelöscht oder woanders gespielt: Die Adresse einer Partie gilt nur dort, wo sie gespielt wurde. Zum Weitergeben gibt es „Teilen“.',
  unreadable: 'Diese Partie lässt sich nicht nachspielen',
} satisfies Translation<typeof en>;

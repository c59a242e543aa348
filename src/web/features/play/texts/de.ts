import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  newGame: 'Neue Partie',
  thinking: 'Denkt nach',
  waiting: '{{name}} am Zug',
  firstMoveHelp: 'Wähle eine Figur, um ihre Züge auf allen Ebenen zugleich zu sehen.',
  undo: 'Zurück',
  playOnTitle: 'Den letzten Zug zurücknehmen?',
  playOnHelp:
    'Die beendete Partie bleibt unverändert unter „Meine Partien“, und du spielst in einer Kopie weiter.',
  playOn: 'Weiterspielen',
  redo: 'Vor',
  hint: 'Tipp',
  coach: 'Trainer',
  paused: 'Pausiert',
  draw: 'Remis',
  offerDraw: 'Remis anbieten',
  drawOffered: '{{side}} bietet Remis an',
  drawQuestion: 'Nimmt {{side}} an?',
  accept: 'Annehmen',
  decline: 'Ablehnen',
  drawDeclined: '{{name}} lehnt das Remis ab.',
  resign: 'Aufgeben',
  resignTitle: 'Partie aufgeben?',
  resignQuestion: 'Dann gewinnt {{winner}}.',
  rematch: 'Revanche',
  review: 'Auswerten',
  next: {
    rating: 'Deine Wertung: etwa {{rating}}.',
    opponent: 'Jetzt gegen {{name}}',
    again: 'Noch mal gegen {{name}}',
    mate: 'Bis zum Matt spielen',
  },
  handbook: 'Handbuch',
  loneQueen:
    'Auf diesem Brett reicht eine Dame meist nur zum Remis: Gegen den König allein kann sie das Matt nur selten erzwingen.',
  engineFailed: 'Der Computer konnte nicht ziehen. Deine Partie ist gespeichert.',
  missing: 'Diese Partie ist in diesem Browser nicht gespeichert',
  missingHelp:
    'Sie wurde gelöscht oder woanders gespielt: Die Adresse einer Partie gilt nur dort, wo sie gespielt wurde. Zum Weitergeben gibt es „Teilen“.',
  unreadable: 'Diese Partie lässt sich nicht öffnen',
} satisfies Translation<typeof en>;

import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  title: 'Einstellungen',
  appearance: 'Darstellung',
  theme: 'Design',
  system: 'Automatisch',
  light: 'Hell',
  dark: 'Dunkel',
  language: 'Sprache',
  motion: 'Bewegung reduzieren',
  motionHint: 'Figuren springen, statt zu gleiten. Immer an, wenn dein System es verlangt.',
  playing: 'Spielen',
  sound: 'Töne',
  soundHint: 'Leise Töne für Züge, Schach, Zeitnot und das Partieende.',
  premoves: 'Vorauszüge',
  premovesHint: 'Gib deinen nächsten Zug ein, während der Gegner nachdenkt.',
  coach: 'Trainer',
  coachHint:
    'Gegen den Computer: sagt, wenn ein Zug etwas verliert, und lässt dich ihn zurücknehmen.',
  confirmSlow: 'Züge in Fernpartien bestätigen',
  confirm: 'Züge per Touch bestätigen',
  confirmHint: 'Gegen Fehlgriffe auf kleinen Feldern.',
  boardHint: 'Ansichten und Lesehilfen wählst du direkt am Brett.',
  offline: 'Offline und Installation',
  status: {
    ready: 'Offline bereit: Alles außer dem Online-Spiel geht ohne Verbindung.',
    preparing: 'Wird für die Offline-Nutzung vorbereitet …',
    unavailable:
      'Offline-Nutzung ist hier nicht möglich. Browser erlauben sie nur über HTTPS oder auf localhost, manche nicht in privaten Fenstern.',
  },
  install: 'App installieren',
  installHint:
    'Zum Installieren wähle im Menü deines Browsers „Installieren“ oder „Zum Home-Bildschirm“.',
} satisfies Translation<typeof en>;

import type { Translation } from '../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  skip: 'Zum Inhalt springen',
  navigation: 'Hauptmenü',
  section: {
    play: 'Spielen',
    online: 'Online',
    learn: 'Lernen',
    puzzles: 'Aufgaben',
    tools: 'Werkzeuge',
  },
  page: {
    new: 'Neue Partie',
    games: 'Meine Partien',
    learn: 'Lektionen',
    handbook: 'Handbuch',
    progress: 'Fortschritt',
    puzzles: 'Aufgaben',
    drills: 'Übungen',
    endings: 'Endspiele',
    analysis: 'Analyse',
    editor: 'Editor',
    solver: 'Löser',
    'house-rules': 'Hausregeln',
  },
  menu: 'Menü',
  settings: 'Einstellungen',
  mute: 'Ton ausschalten',
  unmute: 'Ton einschalten',
  light: 'Zum hellen Design wechseln',
  dark: 'Zum dunklen Design wechseln',
  notFound: 'Diese Seite gibt es nicht',
  notFoundHelp:
    'Vielleicht ist der Link unvollständig oder für eine neuere Version von Triagonal gedacht.',
  home: 'Zur Startseite',
  crashed: 'Etwas ist schiefgegangen',
  crashedHelp: 'Deine Partien sind weiterhin gespeichert. Meist hilft es, neu zu laden.',
  reload: 'Neu laden',
  update: 'Eine neue Version von Triagonal ist bereit.',
  later: 'Später',
} satisfies Translation<typeof en>;

import type { Translation } from '../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  title: 'Lernen',
  lead: 'Zwei kurze Kurse für jedes Spiel, direkt am Brett: erst die Regeln, dann die Strategie. Wenn du die gewöhnlichen Schachfiguren kennst, dauert jeder etwa zehn Minuten.',
  about: {
    raumschach:
      'Fünf Ebenen zu fünf mal fünf Feldern und das Einhorn. Das kleinere Spiel und der beste Einstieg.',
    'raumschach-classic':
      'Dieselben Figuren auf demselben Brett, wie in den Büchern. Die Bauern haben es weit, ein frühes Rennen gibt es nicht.',
    hdc: 'Acht ganze Schachbretter übereinander, mit dem Duke und der Rochade nach oben und unten.',
  },
  subject: { rules: 'Die Regeln', strategy: 'Strategie' },
  lessons: 'Lektionen',
  setup: 'Die Grundstellung',
  progress: '{{solved}} von {{total}} Schritten',
  step: 'Schritt {{number}} von {{total}}',
  solved: 'gelöst',
  start: 'Kurs beginnen',
  resume: 'Fortsetzen',
  review: 'Noch einmal durchgehen',
  forget: 'Fortschritt zurücksetzen',
  forgetQuestion: 'Alle Schritte von {{course}} gelten dann wieder als ungelöst.',
  right: 'Gut gemacht.',
  finished: 'Damit ist der Kurs geschafft. Du bist bereit für eine Partie.',
  play: 'Partie spielen',
  handbook: 'Handbuch öffnen',
  allCourses: 'Alle Kurse',
  missing: 'Diese Lektion gibt es nicht.',
  mistake: {
    fewerCells:
      'Von dort erreicht die Figur {{cells}} Felder. Von einem anderen Feld aus sind es mehr.',
    lesserPiece: 'Das schlägt eine Figur, aber du kannst eine wertvollere schlagen.',
    notQueen: 'Richtiger Zug, falsche Figur: Nimm eine Dame.',
    otherMove: 'Um diesen Zug geht es hier nicht. Versuche es noch einmal oder hol dir einen Tipp.',
    wrongPiece: 'Der Zug ist erlaubt, aber in diesem Schritt geht es um eine andere Figur.',
    stranded: 'Von dort ist das Ziel nicht mehr zu erreichen.',
    otherEscape: 'Auch das beendet das Schach, aber hier ist ein anderer Weg gefragt.',
    notCastled: 'Das ist nicht die verlangte Rochade. Wähle den König und ziehe ihn zwei Ebenen.',
    notMate: 'Das ist kein Matt: Die Gegenseite hat noch einen Zug.',
    notForced: 'Danach hat der König einen Zug, der dem Matt entgeht.',
    stalemate: 'Patt! Schwarz hat keinen Zug, steht aber nicht im Schach. Das ist remis.',
    notCheck: 'Dieser Zug gibt kein Schach.',
    queenLost: 'Dort kann der König deine Dame schlagen.',
  },
} satisfies Translation<typeof en>;

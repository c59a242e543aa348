import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  promote: {
    name: 'Umwandeln',
    task: 'Ziehe auf das Feld mit der goldenen Kante und wähle eine Figur.',
  },
  promoteFromBelow: {
    name: 'Von unten',
    task: 'Ein Bauer auf der letzten Reihe kann mit einem Schritt nach oben umwandeln.',
  },
  promoteByCapture: {
    name: 'Mit Schlagen',
    task: 'Schlage den Turm, ein Feld voraus und eine Ebene höher, und wandle im selben Zug um.',
  },
  tooHigh: {
    name: 'Zu hoch',
    task: 'Steige auf Ebene C. Der durchgestrichene Stern warnt: Danach kann der Bauer nie mehr umwandeln.',
  },
  castleShort: { name: 'O-O', task: 'Ziehe den König zwei Linien nach rechts, nach G1–IV.' },
  castleLong: { name: 'O-O-O', task: 'Ziehe den König zwei Linien nach links, nach C1–IV.' },
  castleDown: { name: 'O-Oz', task: 'Ziehe den König zwei Ebenen hinab, nach E1–II.' },
  castleUp: { name: 'O-O-Oz', task: 'Ziehe den König zwei Ebenen hinauf, nach E1–VI.' },
  castleBarred: {
    name: 'Durchs Schach',
    task: 'Der schwarze Turm greift E1–III an. Die Rochade nach unten wird abgelehnt, der Weg nach oben ist frei.',
  },
  doubleStep: { name: 'Doppelschritt', task: 'Ziehe den Bauern zwei Felder vor, nach D4–IV.' },
  passantBeside: {
    name: 'Von der Seite',
    task: 'Der schwarze Bauer hat eben D6–IV übersprungen. Schlage dort.',
  },
  passantAbove: {
    name: 'Von oben',
    task: 'Auch dein Bauer auf Ebene V greift das übersprungene Feld D6–IV an. Schlage dort.',
  },
  passantFourfold: { name: 'Vier Wege', task: 'Jeder deiner vier Bauern darf auf D6–IV schlagen.' },
  checkmate: {
    name: 'Schachmatt',
    task: 'Stelle die Dame direkt unter den schwarzen König, wo dein König sie deckt.',
  },
  stalemate: {
    name: 'Patt',
    task: 'Stelle die Dame einen Springerzug von der Ecke entfernt auf. Schwarz hat keinen Zug, steht aber nicht im Schach.',
  },
  repetition: {
    name: 'Wiederholung',
    task: 'Diese Stellung gab es schon zweimal. Ziehe beide Türme noch einmal weg und zurück.',
  },
  fiftyMoves: {
    name: 'Fünfzig Züge',
    task: 'Seit 99 Halbzügen wurde weder geschlagen noch ein Bauer gezogen. Mache einen weiteren.',
  },
  deadPosition: {
    name: 'Tote Stellung',
    task: 'Schlage die letzte schwarze Figur. König und Turm können nicht mattsetzen, die Partie endet sofort.',
  },
  queenMates: {
    name: 'Die Dame setzt matt',
    task: 'Hole deinen König heran, dann setzt die Dame im nächsten Zug matt.',
  },
  rookFails: {
    name: 'Ein Turm nicht',
    task: 'Gib mit dem Turm Schach. Selbst in der Ecke behält der König einen Ausweg.',
  },
  queenFails: {
    name: 'Der König entkommt',
    task: 'Gib Schach, wie du willst, und antworte für Schwarz. Im Freien hat der König immer Platz.',
  },
} satisfies Translation<typeof en>;

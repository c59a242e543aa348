import { defineTexts } from '../i18n/define-texts.ts';

const en = {
  promote: { name: 'Promote', task: 'Step onto the cell with the gold edge, and choose a piece.' },
  promoteFromBelow: {
    name: 'From below',
    task: 'A pawn on the last rank can promote by stepping up.',
  },
  promoteByCapture: {
    name: 'With a capture',
    task: 'Take the rook, ahead and one above, and promote in the same move.',
  },
  tooHigh: {
    name: 'Too high',
    task: 'Step up to level C. The crossed-out star warns you that the pawn can then never promote.',
  },
  castleShort: { name: 'O-O', task: 'Move the king two files to the right, to G1–IV.' },
  castleLong: { name: 'O-O-O', task: 'Move the king two files to the left, to C1–IV.' },
  castleDown: { name: 'O-Oz', task: 'Move the king two layers down, to E1–II.' },
  castleUp: { name: 'O-O-Oz', task: 'Move the king two layers up, to E1–VI.' },
  castleBarred: {
    name: 'Through check',
    task: 'The black rook attacks E1–III. Castling down is refused, but the way up is open.',
  },
  doubleStep: { name: 'Double step', task: 'Move the pawn two cells, to D4–IV.' },
  passantBeside: {
    name: 'From the side',
    task: 'Black’s pawn has just skipped D6–IV. Capture there.',
  },
  passantAbove: {
    name: 'From above',
    task: 'Your pawn on layer V attacks the skipped cell, D6–IV, too. Capture there.',
  },
  passantFourfold: { name: 'Four ways', task: 'Any of your four pawns may capture on D6–IV.' },
  checkmate: {
    name: 'Checkmate',
    task: 'Put the queen right below the black king, where your king guards her.',
  },
  stalemate: {
    name: 'Stalemate',
    task: 'Bring the queen a knight’s leap from the corner. Black has no move, yet is not in check.',
  },
  repetition: {
    name: 'Repetition',
    task: 'This position has occurred twice. Move both rooks away and back once more.',
  },
  fiftyMoves: {
    name: 'Fifty moves',
    task: 'Ninety-nine half-moves have passed without a capture or pawn move. Make one more.',
  },
  deadPosition: {
    name: 'Dead position',
    task: 'Take the knight. King and rook cannot mate, so the game ends at once.',
  },
  queenMates: {
    name: 'The queen mates',
    task: 'Bring your king nearer, and the queen mates next move.',
  },
  rookFails: {
    name: 'A rook does not',
    task: 'Check with the rook. Even in a corner, the king keeps a way out.',
  },
  queenFails: {
    name: 'The king escapes',
    task: 'Check as you like, and answer for Black. In the open, the king always has room.',
  },
};

export type ExampleId = keyof typeof en;

export const { useText: useExampleText } = defineTexts('handbook-examples', en, {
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
    task: 'Schlage den Springer. König und Turm können nicht mattsetzen, die Partie endet sofort.',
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
});

import { defineTexts } from '../i18n/define-texts.ts';

/** The pawn has two entries, since the games move it differently. */
export const { useText: usePieceText } = defineTexts(
  'handbook-pieces',
  {
    sliderCapture: 'The first piece on any of its lines, if that is an enemy. It takes its place.',
    sliderBlocking:
      'Every cell on the way must be empty. It cannot jump, and it stops short of its own pieces.',
    king: {
      lead: 'The piece that the game is about. With up to 26 neighbours, he is much harder to corner than on a flat board.',
      move: 'One step to any cell that touches his own at a face, an edge or a corner, but never into check.',
      capture: 'An enemy on any neighbouring cell, unless it is defended.',
      blocking: 'He neither slides nor jumps. His own pieces bar the cells that they stand on.',
      colour: 'A straight or triagonal step changes colour. A diagonal step keeps it.',
      directions: '{{number}} in all, one cell each.',
    },
    queen: {
      lead: 'By far the strongest piece, and the only one that has every line of the cube.',
      move: 'Any distance straight, along a diagonal, or along a triagonal, where file, rank and {{level}} all change.',
      colour: 'She keeps her colour on a diagonal. On any other line it changes with each cell.',
      directions: '{{number}} in all: 6 straight, 12 diagonal and 8 triagonal.',
    },
    duke: {
      lead: 'Rook and bishop in one: a queen without the triagonals. Its letter is D.',
      move: 'Any distance straight or along a diagonal, but never through the corners of cells.',
      colour: 'It keeps its colour on a diagonal. On a straight line it changes with each cell.',
      directions: '{{number}} in all: 6 straight and 12 diagonal.',
    },
    rook: {
      lead: 'The rook leaves its cell through a face: along the rank, along the file, or straight up and down.',
      move: 'Any distance along one axis, so that only one coordinate changes.',
      colour: 'It changes colour over an odd distance, and keeps it over an even one.',
      directions: '{{number}} in all: both ways along each of the three axes.',
    },
    bishop: {
      lead: 'The bishop leaves its cell through an edge: across its own {{level}}, or up and down like a staircase.',
      move: 'Any distance along a diagonal, so that two coordinates change equally and the third stays.',
      colour: 'It stays on one colour for the whole game.',
      directions: '{{number}} in all: four in each of the three planes through its cell.',
    },
    unicorn: {
      lead: 'The piece that only space has room for. It leaves its cell through a corner, so it never stays on its level.',
      move: 'Any distance along a triagonal, so that file, rank and level all change equally.',
      colour:
        'Light and dark alternate along its lines, but it has a binding of its own: the cube falls into four classes, of 35, 30, 30 and 30 cells, and it never leaves its class.',
      directions: '{{number}} in all: both ways along each of the four triagonals.',
    },
    knight: {
      lead: 'The familiar leap, in any of the three planes. It strikes from up to two {{levels}} away.',
      move: 'Two cells along one axis and one along another. The third coordinate stays.',
      capture: 'An enemy on the cell where it lands.',
      blocking: 'It leaps over everything. Only its own piece on the landing cell stops it.',
      colour: 'It changes colour with every move.',
      directions: 'Up to {{number}} leaps, from the middle of the cube.',
    },
    climbingPawn: {
      lead: 'Forward has two meanings here: towards the far rank, and towards the far level. White climbs, and Black descends.',
      move: 'One cell ahead, or one level up (Black: down). There is no double step, and so no en passant.',
      capture: 'One cell ahead and sideways, up and sideways, or ahead and up (Black: down).',
      blocking:
        'Any piece ahead of it or above it (Black: below) bars that step, and cannot be taken there.',
      colour: 'A step changes colour. A capture keeps it.',
      directions: '{{number}} in all: 2 to move and 5 to capture.',
    },
    marchingPawn: {
      lead: 'A pawn marches along its own layer as in ordinary chess. It changes layer only by capturing.',
      move: 'One cell ahead, or two from its starting rank.',
      capture:
        'One cell ahead and one to the left, to the right, up or down. It may capture en passant.',
      blocking: 'The cell ahead must be empty, and for a double step both must be. It cannot jump.',
      colour: 'A single step changes colour. A capture or a double step keeps it.',
      directions:
        '{{number}} in all: 1 to move and 4 to capture. With the double step, up to 6 targets.',
    },
  },
  {
    sliderCapture:
      'Die erste Figur auf einer Bahn, wenn sie dem Gegner gehört. Ihr Feld wird besetzt.',
    sliderBlocking:
      'Alle Felder auf dem Weg müssen frei sein. Springen geht nicht, und vor eigenen Figuren ist Schluss.',
    king: {
      lead: 'Um ihn geht das Spiel. Mit bis zu 26 Nachbarfeldern ist er viel schwerer zu fangen als auf dem flachen Brett.',
      move: 'Einen Schritt auf jedes Feld, das seines an einer Fläche, Kante oder Ecke berührt, aber nie ins Schach.',
      capture: 'Eine gegnerische Figur auf einem Nachbarfeld, wenn sie nicht gedeckt ist.',
      blocking:
        'Er gleitet nicht und springt nicht. Eigene Figuren sperren die Felder, auf denen sie stehen.',
      colour:
        'Ein gerader oder raumdiagonaler Schritt wechselt die Farbe, ein diagonaler behält sie.',
      directions: 'Insgesamt {{number}}, je ein Feld weit.',
    },
    queen: {
      lead: 'Die weitaus stärkste Figur und die einzige, der alle Bahnen des Würfels offenstehen.',
      move: 'Beliebig weit gerade, diagonal oder auf einer Raumdiagonale, wo sich Linie, Reihe und {{level}} zugleich ändern.',
      colour:
        'Auf einer Diagonale behält sie die Farbe. Auf allen anderen Bahnen wechselt sie mit jedem Feld.',
      directions: 'Insgesamt {{number}}: 6 gerade, 12 diagonale und 8 raumdiagonale.',
    },
    duke: {
      lead: 'Turm und Läufer in einem: eine Dame ohne Raumdiagonalen. Sein Buchstabe ist D, die Dame schreibt sich Q.',
      move: 'Beliebig weit gerade oder diagonal, aber nie durch die Ecken der Felder.',
      colour:
        'Auf einer Diagonale behält er die Farbe. Auf einer Geraden wechselt sie mit jedem Feld.',
      directions: 'Insgesamt {{number}}: 6 gerade und 12 diagonale.',
    },
    rook: {
      lead: 'Der Turm verlässt sein Feld durch eine Fläche: auf der Reihe, auf der Linie oder senkrecht nach oben und unten.',
      move: 'Beliebig weit entlang einer Achse, sodass sich nur eine Koordinate ändert.',
      colour: 'Bei ungerader Entfernung wechselt er die Farbe, bei gerader behält er sie.',
      directions: 'Insgesamt {{number}}: auf jeder der drei Achsen in beide Richtungen.',
    },
    bishop: {
      lead: 'Der Läufer verlässt sein Feld durch eine Kante: quer über die eigene {{level}} oder wie auf einer Treppe hinauf und hinab.',
      move: 'Beliebig weit diagonal, sodass sich zwei Koordinaten gleich stark ändern und die dritte bleibt.',
      colour: 'Er bleibt die ganze Partie auf einer Farbe.',
      directions: 'Insgesamt {{number}}: vier in jeder der drei Schnittflächen durch sein Feld.',
    },
    unicorn: {
      lead: 'Die Figur, für die nur im Raum Platz ist. Es verlässt sein Feld durch eine Ecke und bleibt daher nie auf seiner Ebene.',
      move: 'Beliebig weit auf einer Raumdiagonale, sodass sich Linie, Reihe und Ebene gleich stark ändern.',
      colour:
        'Auf seinen Bahnen wechseln Hell und Dunkel, doch es hat eine eigene Bindung: Der Würfel zerfällt in vier Klassen zu 35, 30, 30 und 30 Feldern, und es verlässt seine nie.',
      directions: 'Insgesamt {{number}}: auf jeder der vier Raumdiagonalen in beide Richtungen.',
    },
    knight: {
      lead: 'Der vertraute Sprung, waagerecht wie senkrecht. Er greift über bis zu zwei {{levels}} hinweg an.',
      move: 'Zwei Felder entlang einer Achse und eines entlang einer anderen. Die dritte Koordinate bleibt.',
      capture: 'Eine gegnerische Figur auf dem Feld, auf dem er landet.',
      blocking: 'Er springt über alles. Nur eine eigene Figur auf dem Zielfeld hält ihn auf.',
      colour: 'Er wechselt mit jedem Zug die Farbe.',
      directions: 'Bis zu {{number}} Sprünge aus der Mitte des Würfels.',
    },
    climbingPawn: {
      lead: 'Vorwärts heißt hier zweierlei: zur fernen Reihe und zur fernen Ebene. Weiß steigt auf, Schwarz steigt ab.',
      move: 'Ein Feld nach vorn oder eine Ebene nach oben (Schwarz: unten). Es gibt keinen Doppelschritt und damit kein en passant.',
      capture:
        'Ein Feld nach vorn und zur Seite, nach oben und zur Seite oder nach vorn und oben (Schwarz: unten).',
      blocking:
        'Jede Figur vor oder über ihm (Schwarz: unter ihm) sperrt diesen Schritt und kann dort nicht geschlagen werden.',
      colour: 'Ein Schritt wechselt die Farbe, ein Schlagzug behält sie.',
      directions: 'Insgesamt {{number}}: 2 zum Ziehen und 5 zum Schlagen.',
    },
    marchingPawn: {
      lead: 'Der Bauer marschiert wie im gewöhnlichen Schach über seine Ebene. Nur beim Schlagen wechselt er sie.',
      move: 'Ein Feld nach vorn, von der Startreihe auch zwei.',
      capture:
        'Ein Feld nach vorn und eines nach links, rechts, oben oder unten. Er darf en passant schlagen.',
      blocking:
        'Das Feld vor ihm muss frei sein, beim Doppelschritt beide. Springen kann er nicht.',
      colour: 'Ein einfacher Schritt wechselt die Farbe. Schlagzug und Doppelschritt behalten sie.',
      directions:
        'Insgesamt {{number}}: 1 zum Ziehen und 4 zum Schlagen. Mit dem Doppelschritt bis zu 6 Zielfelder.',
    },
  },
);

import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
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
    blocking: 'Das Feld vor ihm muss frei sein, beim Doppelschritt beide. Springen kann er nicht.',
    colour: 'Ein einfacher Schritt wechselt die Farbe. Schlagzug und Doppelschritt behalten sie.',
    directions:
      'Insgesamt {{number}}: 1 zum Ziehen und 4 zum Schlagen. Mit dem Doppelschritt bis zu 6 Zielfelder.',
  },
} satisfies Translation<typeof en>;

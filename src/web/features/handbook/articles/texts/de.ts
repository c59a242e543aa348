import type { Translation } from '../../../../kit/i18n/define-texts.ts';
import type en from './en.ts';

export default {
  lead: {
    board:
      'Das Brett ist ein Würfel aus Feldern, dessen {{levels}} nebeneinander gezeigt werden. Drei Koordinaten benennen jedes Feld.',
    setup: 'Wo die Figuren beginnen. Weiß zieht zuerst, danach wird abwechselnd gezogen.',
    promotion:
      'Ein Bauer, der eines seiner Umwandlungsfelder erreicht, wird im selben Zug zu einer anderen Figur.',
    castling:
      'Der König hat auf vier Seiten einen Turm: links, rechts, unten und oben. Mit jedem darf er rochieren.',
    'en-passant':
      'Ein Doppelschritt bringt keinen Bauern am Angriff eines gegnerischen vorbei, egal von welcher Ebene dieser kommt.',
    endings:
      'Schachmatt gewinnt, wie im gewöhnlichen Schach. Auch die Wege zum Remis sind vertraut.',
    material:
      'Im Raum hat ein König so viel Platz, dass die Endspiellehre des flachen Bretts nicht mehr gilt.',
    differences: 'Zwei Lesarten des Raumschachs und ein viel größeres modernes Spiel.',
  },
  section: {
    smallCube: {
      title: 'Felder',
      body: 'Es gibt 125 Felder: die Ebenen A bis E von unten nach oben, die Linien a bis e von links und die Reihen 1 bis 5 von Weiß aus. Ein Name nennt Ebene, Linie und Reihe, Cc3 ist also die Mitte. Die Farben wechseln entlang aller drei Achsen, Aa1 ist dunkel.',
    },
    largeCube: {
      title: 'Felder',
      body: 'Es gibt 512 Felder: die Linien A bis H von links, die Reihen 1 bis 8 von Weiß aus und die Ebenen I bis VIII von unten nach oben. Ein Name nennt Linie, Reihe und Ebene, etwa E1–IV. Die Farben wechseln entlang aller drei Achsen, A1–IV ist dunkel.',
    },
    lines: {
      title: 'Drei Arten von Bahnen',
      body: 'Eine Gerade ändert eine Koordinate und führt durch die Flächen der Felder. Eine Diagonale ändert zwei und führt durch ihre Kanten. Eine Raumdiagonale oder Triagonale ändert alle drei und führt durch ihre Ecken.',
    },
    longMoves: {
      title: 'Züge aufschreiben',
      body: 'Ein Zug besteht aus dem Buchstaben der Figur, ihrem Feld, einem Strich oder x und dem Zielfeld. Bauern haben keinen Buchstaben. In jeder Sprache gilt: K König, Q Dame, R Turm, B Läufer, N Springer, U Einhorn.',
    },
    shortMoves: {
      title: 'Züge aufschreiben',
      body: 'Ein Zug besteht aus dem Buchstaben der Figur und dem Zielfeld mit kleingeschriebener Linie. Bauern haben keinen Buchstaben, D ist der Duke und Q die Dame. Passen zwei Figuren, ergänzt Triagonal die Linie der ziehenden, sonst ihre Reihe, sonst ihr ganzes Feld.',
    },
    smallArmy: {
      title: 'Zwanzig Figuren je Seite',
      body: 'Weiß besetzt die ersten zwei Reihen der Ebenen A und B, Schwarz die letzten zwei der Ebenen E und D. Der König steht mit Türmen und Springern auf der äußeren Ebene, die Dame mit Läufern und Einhörnern auf der inneren, davor zehn Bauern.',
    },
    rulebookArmy: {
      title: 'Einhörner und Läufer',
      body: 'In dieser Aufstellung teilen sich alle vier Einhörner dieselben 30 Felder und alle vier Läufer eine Farbe. Laut dem Text des Regelhefts sind die Einhörner verschieden, doch seine Aufstellung ist eindeutig, und ihr folgen wir.',
    },
    classicArmy: {
      title: 'Einhörner und Läufer',
      body: 'Läufer und Einhörner wechseln sich auf der Reihe ab. So hat jede Seite einen Läufer auf jeder Farbe, und ihre beiden Einhörner laufen auf verschiedenen Feldern.',
    },
    largeArmy: {
      title: '79 Figuren je Seite',
      body: 'Auf Ebene IV steht ein gewöhnlicher Figurensatz. Eine zweite Figurenreihe läuft senkrecht durch den König: unter ihm Läufer, Springer und Turm, über ihm Duke, Läufer, Springer und Turm. Bauern füllen die zweite Reihe jeder Ebene.',
    },
    firstMove: {
      title: 'Was der erste Zug wert ist',
      body: 'Die Engine eröffnet mit {{move}} und bewertet die Grundstellung mit {{score}} für Weiß. In {{games}} schnellen Partien gegen sich selbst holte Weiß {{share}} %, bei {{draws}} Remisen. Nach so wenigen Partien kann der wahre Wert zwischen {{low}} % und {{high}} % liegen; 50 % wären gar kein Vorteil.',
    },
    firstMoveMethod: {
      title: 'Wie das gemessen wurde',
      body: 'Die Bewertung stammt aus einer Suche über {{nodes, number}} Stellungen, {{depth}} Halbzüge tief. Jede Partie begann mit guten, ausgelosten Zügen aus dem Eröffnungsbuch und ging mit {{leastNodes, number}} bis {{mostNodes, number}} Stellungen pro Zug weiter. Die Spanne ist das 95-%-Intervall. Bei Menschen oder einer stärkeren Engine kann es anders aussehen.',
    },
    rulebookPromotion: {
      title: 'Wo',
      body: 'Weiß wandelt auf Reihe 5 der Ebenen A und B um, Schwarz auf Reihe 1 der Ebenen D und E. Das sind vom Start nur drei Schritte.',
    },
    strandedPawn: {
      title: 'Bauern, die nie umwandeln',
      body: 'Ein Bauer kann nicht umkehren. Erreicht er Ebene C, ist seine Chance vertan. Er bleibt ein Bauer, selbst an der fernen Kante, wo er keinen Zug mehr hat.',
    },
    classicPromotion: {
      title: 'Wo',
      body: 'Weiß wandelt auf Reihe 5 der Ebene E um, Schwarz auf Reihe 1 der Ebene A: dort, wo der gegnerische König beginnt. Ein Bauer muss also Reihen und Ebenen durchqueren.',
    },
    unicornChoice: {
      title: 'In was',
      body: 'In Dame, Turm, Läufer, Springer oder Einhorn, gleich was schon auf dem Brett steht. Bauer bleiben darf er nicht.',
    },
    layerPromotion: {
      title: 'Wo',
      body: 'Weiß wandelt auf Reihe 8 jeder Ebene um, Schwarz auf Reihe 1.',
    },
    dukeChoice: {
      title: 'In was',
      body: 'In Dame, Duke, Turm, Läufer oder Springer. Bauer bleiben darf er nicht. Den Duke erlauben wir aus eigener Entscheidung, das HDC-Handbuch bestätigt ihn nicht.',
    },
    castlingHow: {
      title: 'Wie',
      body: 'Ziehe den König zwei Felder auf den Turm zu. Der Turm landet auf dem Feld, das er überquert hat. Schwarz tut dasselbe auf Reihe 8.',
    },
    castlingWhen: {
      title: 'Wann',
      body: 'Weder der König noch dieser Turm hat gezogen, und alle Felder zwischen ihnen sind frei. Startfeld, überquertes Feld und Zielfeld des Königs dürfen nicht angegriffen sein.',
    },
    doubleStep: {
      title: 'Der Doppelschritt',
      body: 'Von seiner Startreihe darf ein Bauer zwei Felder vorrücken, wenn beide frei sind.',
    },
    passant: {
      title: 'Das Schlagen',
      body: 'Im direkt folgenden Zug darf jeder gegnerische Bauer, der das übersprungene Feld angreift, dorthin ziehen und den Bauern schlagen. Bis zu vier können das: zwei auf derselben Ebene, einer von oben und einer von unten.',
    },
    wins: {
      title: 'Siege',
      body: 'Du gewinnst durch Schachmatt: Der gegnerische König ist angegriffen, und kein Zug beendet den Angriff. Du gewinnst auch, wenn die Gegenseite aufgibt oder ihre Zeit abläuft, außer wenn du nie mattsetzen könntest.',
    },
    draws: {
      title: 'Remis',
      body: 'Remis gibt es durch Patt, durch Einigung, wenn eine Stellung zum dritten Mal entsteht, nach je fünfzig Zügen ohne Schlagen und Bauernzug und in einer toten Stellung, in der kein Matt möglich ist. Ein Matt im fünfzigsten Zug gewinnt noch.',
    },
    noClaims: {
      title: 'Ohne Reklamation',
      body: 'Wiederholung, Fünfzig-Züge-Regel und tote Stellung beenden die Partie sofort. Das ist unsere Entscheidung. Stellungen gelten als gleich, wenn Figuren, Zugrecht und alle Rechte auf Rochade und en passant gleich sind.',
    },
    borrowedDraws: {
      title: 'Über das Handbuch hinaus',
      body: 'Das HDC-Handbuch bestätigt diese drei Remisregeln nicht. Wir übernehmen sie aus dem gewöhnlichen Schach.',
    },
    queenWins: {
      title: 'Die Dame gewinnt immer',
      body: 'König und Dame setzen den blanken König aus jeder Stellung matt, in höchstens {{longestMate}} Zügen. Ein Turm mit einer zweiten Figur kann mattsetzen, es aber fast nie erzwingen.',
    },
    threePieces: {
      title: 'Drei Figuren schaffen es auch',
      body: 'Ohne Dame braucht es drei Figuren. Drei Türme, oder Turm, Läufer und Springer, erzwingen das Matt aus fast jeder Stellung, doch der Weg ist lang und schwer zu finden.',
    },
    smallDead: {
      title: 'Niemals Matt',
      body: 'Gegen den blanken König gibt es kein Matt mit einem Turm, Läufer, Springer oder Einhorn, auch nicht mit einem Einhorn und einer dieser Figuren oder mit zwei Läufern derselben Farbe. Es gibt auch keines, wenn jede Seite nur einen Turm, Läufer, Springer oder ein Einhorn hat. Eine solche Partie ist sofort remis.',
    },
    deadPawn: {
      title: 'Ein gestrandeter Bauer',
      body: 'Dasselbe gilt für einen einzelnen Bauern, der nicht mehr umwandeln kann.',
    },
    queenDraws: {
      title: 'Eine Dame reicht nicht',
      body: 'König und Dame können mattsetzen, aber keinen König aus dem Freien treiben. Nur etwa {{percentWon, number}} % der Stellungen sind gewonnen, eine Dame macht also meist remis.',
    },
    queenAndRook: {
      title: 'Dame und Turm gewinnen',
      body: 'Mit einem Turm neben der Dame ist jede Stellung gewonnen, doch der Weg ist lang und schwer zu finden. In Versuchen mit der Engine erzwingen auch zwei Damen das Matt, ebenso Dame und Duke.',
    },
    largeDead: {
      title: 'Niemals Matt',
      body: 'Gegen den blanken König gibt es kein Matt mit einem Turm, Läufer, Springer oder Duke. Eine solche Partie ist sofort remis.',
    },
    twoRaumschachs: {
      title: 'Warum zweimal Raumschach?',
      body: 'Ferdinand Maack erfand das Raumschach 1907. Das Regelheft, dem wir folgen, weicht in zwei Punkten von der späteren Literatur von Dawson und Dickins ab: in der Aufstellung von Läufern und Einhörnern und darin, wo Bauern umwandeln. Raumschach Classic ist das Spiel der Literatur, wie es andere Programme spielen.',
    },
    hyperDimension: {
      title: 'HyperDimension Chess',
      body: 'HDC stapelt acht gewöhnliche Bretter und behält das ganze gewöhnliche Schach, mit Rochade und en passant auch in der Senkrechten. Statt des Einhorns hat es den Duke.',
    },
  },
  percent: '{{percent, number}} %',
  army: {
    Q: 'Dame',
    P: 'Bauer',
    QR: 'Dame und Turm',
    RR: 'Zwei Türme',
    RB: 'Turm und Läufer',
    RN: 'Turm und Springer',
    BB: 'Zwei Läufer',
    BN: 'Läufer und Springer',
    NN: 'Zwei Springer',
    RRR: 'Drei Türme',
    RBN: 'Turm, Läufer und Springer',
  },
  table: {
    longMoves: `Schreibweise|Bedeutung
NAb1-Cb2|Der Springer zieht von Ab1 nach Cb2
Ac2-Ac3|Ein Bauer rückt vor
QCb4xAb2#|Die Dame schlägt auf Ab2 und setzt matt
Ac4-Ac5=Q+|Ein Bauer wird zur Dame (in Classic auf Ebene E) und gibt Schach`,
    shortMoves: `Schreibweise|Bedeutung
e4–IV|Ein Bauer zieht nach E4–IV
Df4–VI|Der Duke zieht nach F4–VI
exd6–IV e.p.|Der e-Bauer schlägt en passant auf seiner Ebene
e5–Vxe6–IV|Ein Bauer schlägt auf eine andere Ebene
e8–IV=D+|Ein Bauer wird zum Duke und gibt Schach
O-Oz|Rochade nach unten`,
    castlings: `Schreibweise|König von E1–IV nach|Turm
O-O|G1–IV|H1–IV → F1–IV
O-O-O|C1–IV|A1–IV → D1–IV
O-Oz|E1–II|E1–I → E1–III
O-O-Oz|E1–VI|E1–VIII → E1–V`,
    endings:
      'König und …, am Zug gegen den blanken König|Gewonnene Stellungen|Längstes Matt in Zügen',
    differences: `Regel|Raumschach|Raumschach Classic|HyperDimension Chess
Brett|5 × 5 × 5|5 × 5 × 5|8 × 8 × 8
Figuren je Seite|20|20|79
Neue Figur|Einhorn|Einhorn|Duke
Weiß, Ba1 bis Be1|B U Q U B|B U Q B U|–
Schwarz, Da5 bis De5|B U Q U B|U B Q U B|–
Ein Bauer zieht|Vor oder hinauf|Vor oder hinauf|Vor, anfangs zwei Felder
Schlagrichtungen des Bauern|5|5|4
Weiß wandelt um auf|Reihe 5 von A oder B|Reihe 5 von E|Reihe 8 jeder Ebene
Schwarz wandelt um auf|Reihe 1 von D oder E|Reihe 1 von A|Reihe 1 jeder Ebene
Rochade, en passant|Nein|Nein|Ja
König und Dame|Gewinnen immer|Gewinnen immer|Meist remis`,
  },
} satisfies Translation<typeof en>;

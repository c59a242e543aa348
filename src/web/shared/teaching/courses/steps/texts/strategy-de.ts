export default {
  'worth-choice': {
    task: {
      others:
        'Dein Springer kann einen Läufer oder ein Einhorn schlagen. Das Einhorn erreicht nur etwa ein Viertel des Würfels. Nimm die wertvollere Figur.',
      hdc: 'Dein Springer kann einen Turm oder den Duke schlagen. Nimm die wertvollere Figur.',
    },
    done: {
      others:
        'In Bauern gerechnet zählt die Dame etwa {{queen}}, ein Springer {{knight}}, ein Läufer {{bishop}}, ein Turm {{rook}} und ein Einhorn nur {{unicorn}}.',
      hdc: 'In Bauern gerechnet zählt die Dame etwa {{queen}}, der Duke {{duke}}, ein Springer {{knight}}, ein Läufer {{bishop}} und ein Turm nur {{rook}}.',
    },
  },
  'worth-trade': {
    task: {
      others:
        'Es kann sich lohnen, auch eine gedeckte Figur zu schlagen. Tausche dein Einhorn gegen etwas Besseres.',
      hdc: 'Es kann sich lohnen, auch eine gedeckte Figur zu schlagen. Tausche deinen Läufer gegen etwas Besseres.',
    },
    done: {
      others:
        'Ein Springer ist zwei Einhörner wert. Anders als auf dem flachen Brett zählt er auch etwas mehr als ein Turm.',
      hdc: 'Der Duke ist zwei Läufer wert. Anders als auf dem flachen Brett zählen Läufer und Springer mehr als ein Turm.',
    },
  },
  'post-knight': {
    task: 'Am Rand des Würfels verliert ein Springer die Hälfte seiner Sprünge oder mehr. Ziehe deinen dorthin, wo er die meisten Felder erreicht.',
    done: 'Von dort erreicht er {{cells}} Felder. In der Mitte des Würfels hat er 24 Sprünge, in einer Ecke nur 6.',
  },
  'post-bishop': {
    task: 'Die Wände kürzen die Linien eines Läufers. Ziehe deinen dorthin, wo er die meisten Felder erreicht.',
    done: 'Von dort erreicht er {{cells}} Felder. Denke an die Mitte in allen drei Richtungen: Linie, Reihe und Ebene.',
  },
  'post-duke': {
    task: 'Die Wände kürzen die Linien des Duke. Ziehe ihn dorthin, wo er die meisten Felder erreicht.',
    done: 'Von dort erreicht er {{cells}} Felder. Denke an die Mitte in allen drei Richtungen: Linie, Reihe und Ebene.',
  },
  'above-mate': {
    task: 'Der schwarze König steht auf der untersten {{level}} hinter drei Bauern. Sie schützen ihn nur von vorn. Setze von oben in einem Zug matt.',
    done: 'Dein Springer deckt die Dame, und sie nimmt ihm jedes Feld. Ein König braucht außer der Wand auch ein Dach.',
  },
  'above-guard': {
    task: {
      others:
        'Jetzt droht die schwarze Dame Matt auf Bc1, direkt über deinem König. Decke dieses Feld mit einer Figur, ohne etwas zu verlieren.',
      hdc: 'Jetzt droht die schwarze Dame Matt auf E1–II, direkt über deinem König. Decke dieses Feld mit einer Figur, ohne etwas zu verlieren.',
    },
    done: 'Kommt die gegnerische Dame näher, dann zähle, wer die Felder über und unter deinem König angreift.',
  },
  'race-run': {
    task: 'Hier wandelt ein Bauer nach nur drei Schritten um, und der Computer eröffnet gern mit einem Randbauern. Laufe von Aa2 nach Aa5 und hole eine Dame.',
    done: 'Schwarz hat den Bauern übersehen und nach drei Zügen eine Dame weniger. Achte vom ersten Zug an auf die Randbauern.',
  },
  'race-answer': {
    task: 'Jetzt hast du Schwarz, und der weiße Bauer ist losgelaufen. Renne mit: ohne Halt von Ee4 nach Ee1, und hole eine Dame.',
    done: 'Beide haben eine zweite Dame, die Partie geht weiter. Sofort selbst loszulaufen ist so gut wie jede Verteidigung.',
  },
  'race-stop': {
    task: 'Zu spät zum Rennen: Der schwarze Bauer steht vor Ee1. Dein Turm auf Ae1 würde das Feld von unten decken. Ziehe den Läufer auf ein sicheres Feld aus dem Weg.',
    done: 'Jetzt kann der Turm eine neue Dame schlagen. Das kann ihn kosten, und Schwarz steht besser. Laufe also rechtzeitig selbst los.',
  },
  'opening-knight': {
    task: {
      others:
        'Ein Bauer braucht mindestens sechs Schritte zur Umwandlung, also rennt niemand. Beginne mit einer Figur: Bringe einen Springer nach Ac3.',
      hdc: 'Nur Springer kommen über die Bauernwand. Bringe den von E1–VII nach E3–VI und dann den von E1–II nach E3–III.',
    },
    done: {
      others:
        'Das verdoppelt seine Reichweite, und die Engine kennt keinen klar besseren Anfang. Entwickle deine Figuren und halte sie gedeckt.',
      hdc: 'Jeder erreicht nun etwa doppelt so viele Felder. Auch die Engine entwickelt diese Springer früh.',
    },
  },
  'opening-pawn': {
    task: 'Die anderen Figuren brauchen eine Lücke in der Wand. Ziehe den Bauern auf C2–IV, um deiner Dame eine Diagonale zu öffnen.',
    done: 'Jetzt kann sie heraus. Ziehe von deinen 64 Bauern zuerst die, die eine Figur befreien.',
  },
  'opening-trap': {
    task: 'Du hast Schwarz. Weiß hat beide Bauern gezogen, die Ab3 deckten. Dein Springer steht zwei Ebenen höher. Setze in einem Zug matt.',
    done: 'Matt im zweiten Zug! Anfangs engen die eigenen Figuren den König ein. Achte also auf jeden Springer, der auf Ebene C kommt.',
  },
};

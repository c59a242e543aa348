import type en from './en.ts';

export default {
  loading: 'Lädt …',
  failed: 'Das lässt sich nicht anzeigen. {{message}}',
  refused: 'Dieser Zug ist nicht möglich.',
  moves: 'Züge',
  first: 'Erste Stellung',
  previous: 'Voriger Zug',
  next: 'Nächster Zug',
  last: 'Letzter Zug',
  diagram: 'a) Diagramm',
  chapter: 'Kapitel',
  previousChapter: 'Voriges Kapitel',
  nextChapter: 'Nächstes Kapitel',
  reveal: 'Lösung',
  retry: 'Noch mal',
  stop: 'Anhalten',
  task: {
    find: 'Finde den Zug für {{side}}.',
    hunter: {
      forced: {
        mate: '{{side}} zieht und setzt in {{count}} matt.',
        stalemate: '{{side}} zieht und setzt in {{count}} patt.',
      },
      helped: {
        mate: '{{side}} beginnt und setzt mit Hilfe der Gegenseite in {{count, number}} matt. Zieh für beide Seiten.',
        stalemate:
          '{{side}} beginnt und setzt mit Hilfe der Gegenseite in {{count, number}} patt. Zieh für beide Seiten.',
      },
      series: {
        mate: '{{side}} zieht {{count}}-mal in Folge und setzt mit dem letzten Zug matt.',
        stalemate: '{{side}} zieht {{count}}-mal in Folge und setzt mit dem letzten Zug patt.',
      },
    },
    hunted: {
      forced: {
        selfmate: '{{side}} zieht und zwingt die Gegenseite, in {{count}} mattzusetzen.',
        reflexmate:
          '{{side}} zieht und wird in {{count}} mattgesetzt. Wer in einem Zug mattsetzen kann, muss es tun.',
      },
      helped: {
        mate: '{{side}} beginnt und lässt sich in {{count}} mattsetzen. Zieh für beide Seiten.',
        stalemate:
          '{{side}} beginnt und lässt sich in {{count}} pattsetzen. Zieh für beide Seiten.',
        selfmate:
          '{{side}} beginnt und zwingt die Gegenseite mit dem {{count}}. Zug zum Mattsetzen. Zieh für beide Seiten.',
      },
      series: {
        mate: '{{side}} zieht {{count}}-mal in Folge und wird dann in einem Zug mattgesetzt.',
        stalemate: '{{side}} zieht {{count}}-mal in Folge und wird dann in einem Zug pattgesetzt.',
      },
    },
  },
  standing: {
    thinking: 'Wird geprüft …',
    right: 'Richtig. Weiter so.',
    wrong: 'Das löst die Aufgabe nicht.',
    failed: '{{message}}',
    solved: 'Gelöst!',
    shown: 'Das ist eine Lösung. Spiel sie nach.',
    unsolvable: 'Diese Aufgabe hat keine Lösung.',
  },
} satisfies typeof en;

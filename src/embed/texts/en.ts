export default {
  loading: 'Loading…',
  failed: 'This cannot be shown. {{message}}',
  refused: '{{message}}',
  moves: 'Moves',
  first: 'First position',
  previous: 'Previous move',
  next: 'Next move',
  last: 'Last move',
  diagram: 'a) Diagram',
  chapter: 'Chapter',
  previousChapter: 'Previous chapter',
  nextChapter: 'Next chapter',
  reveal: 'Solution',
  retry: 'Try again',
  stop: 'Stop',
  task: {
    find: 'Find the move for {{side}}.',
    hunter: {
      forced: {
        mate: '{{side}} moves and mates in {{count}}.',
        stalemate: '{{side}} moves and stalemates in {{count}}.',
      },
      helped: {
        mate: '{{side}} begins and is helped to mate in {{count, number}}. Move for both sides.',
        stalemate:
          '{{side}} begins and is helped to stalemate in {{count, number}}. Move for both sides.',
      },
      series: {
        mate: '{{side}} makes a series of {{count}}, and mates with the last move.',
        stalemate: '{{side}} makes a series of {{count}}, and stalemates with the last move.',
      },
    },
    hunted: {
      forced: {
        selfmate: '{{side}} moves and forces the other side to give mate in {{count}}.',
        reflexmate: '{{side}} moves and is mated in {{count}}. Whoever can mate in one must.',
      },
      helped: {
        mate: '{{side}} begins and helps to be mated in {{count}}. Move for both sides.',
        stalemate: '{{side}} begins and helps to be stalemated in {{count}}. Move for both sides.',
        selfmate:
          '{{side}} begins, and with move {{count}} forces the other side to give mate. Move for both sides.',
      },
      series: {
        mate: '{{side}} makes a series of {{count}}, and is then mated in one.',
        stalemate: '{{side}} makes a series of {{count}}, and is then stalemated in one.',
      },
    },
  },
  standing: {
    thinking: 'Checking…',
    right: 'Correct. Keep going.',
    wrong: 'That’s not it.',
    failed: '{{message}}',
    solved: 'Solved!',
    shown: 'This is a solution. Step through it.',
    unsolvable: 'This problem has no solution.',
  },
};

/** strategy/claims.test.ts checks what these say with the engine. A role's name stands for its worth. */
export default {
  'worth-choice': {
    task: {
      others:
        'Your knight can take a bishop or a unicorn. The unicorn only ever reaches about a quarter of the cube. Take the more valuable piece.',
      hdc: 'Your knight can take a rook or the duke. Take the more valuable piece.',
    },
    done: {
      others:
        'Counted in pawns, a queen is worth about {{queen}}, a knight {{knight}}, a bishop {{bishop}}, a rook {{rook}} and a unicorn only {{unicorn}}.',
      hdc: 'Counted in pawns, a queen is worth about {{queen}}, the duke {{duke}}, a knight {{knight}}, a bishop {{bishop}} and a rook only {{rook}}.',
    },
  },
  'worth-trade': {
    task: {
      others: 'A guarded piece can still be worth taking. Trade your unicorn for something better.',
      hdc: 'A guarded piece can still be worth taking. Trade your bishop for something better.',
    },
    done: {
      others:
        'A knight is worth two unicorns. Unlike on a flat board, it is also worth a little more than a rook.',
      hdc: 'The duke is worth two bishops. Unlike on a flat board, a bishop or knight is worth more than a rook.',
    },
  },
  'post-knight': {
    task: 'At the edge of the cube a knight loses half its leaps or more. Move yours to where it reaches the most cells.',
    done: 'From there it reaches {{cells}} cells. In the middle of the cube it has 24 leaps, in a corner only 6.',
  },
  'post-bishop': {
    task: 'Walls cut a bishop’s lines short. Move yours to where it reaches the most cells.',
    done: 'From there it reaches {{cells}} cells. Think of the middle in all three directions: file, rank and level.',
  },
  'post-duke': {
    task: 'Walls cut the duke’s lines short. Move it to where it reaches the most cells.',
    done: 'From there it reaches {{cells}} cells. Think of the middle in all three directions: file, rank and layer.',
  },
  'above-mate': {
    task: 'Black’s king is on the lowest {{level}}, behind three pawns. They shelter him only from the front. Mate in one, from above.',
    done: 'Your knight guards the queen, and she covers every cell around him. A king needs a roof as well as a wall.',
  },
  'above-guard': {
    task: {
      others:
        'Now Black’s queen threatens mate on Bc1, right above your king. Guard that cell with a piece, and lose nothing.',
      hdc: 'Now Black’s queen threatens mate on E1–II, right above your king. Guard that cell with a piece, and lose nothing.',
    },
    done: 'Whenever the enemy queen comes near, count who attacks the cells above and below your king.',
  },
  'race-run': {
    task: 'Here a pawn promotes after only three steps, and the computer likes to open with an edge pawn. Run yours from Aa2 to Aa5, and make a queen.',
    done: 'Black ignored the pawn, and is a queen down after three moves. Watch the edge pawns from the first move on.',
  },
  'race-answer': {
    task: 'Now you are Black, and White’s pawn has set off. Race it: run your edge pawn from Ee4 to Ee1 without stopping, and make a queen.',
    done: 'Each side has a second queen, and the game goes on. Racing back at once is as good as any defence.',
  },
  'race-stop': {
    task: 'Too late to race: Black’s pawn is one step from Ee1. Your rook on Ae1 would guard that cell from below. Move the bishop out of its way, to a safe cell.',
    done: 'Now the rook can take a new queen. That may cost you the rook, and Black is better, so start your own pawn in time.',
  },
  'opening-knight': {
    task: {
      others:
        'A pawn needs six steps or more to promote, so nobody races. Begin with a piece: bring a knight to Ac3.',
      hdc: 'Only knights can leap the wall of pawns. Bring the one on E1–VII to E3–VI, and then the one on E1–II to E3–III.',
    },
    done: {
      others:
        'That doubles its reach, and the engine knows no clearly better start. Bring your pieces out, and keep them guarded.',
      hdc: 'Each now reaches about twice as many cells. The engine brings these knights out early too.',
    },
  },
  'opening-pawn': {
    task: 'The other pieces need a gap in the wall. Move the pawn on C2–IV, to open a diagonal for your queen.',
    done: 'Now she can come out. Of your 64 pawns, start with the ones that free a piece.',
  },
  'opening-trap': {
    task: 'You are Black. White has moved both pawns that guarded Ab3. Your knight is two levels above. Mate in one.',
    done: 'Mate on the second move! At the start a king is hemmed in by his own pieces, so watch any knight that comes to level C.',
  },
};

- name: Goose lands in the middle of the opponent's run
  given:
    player1: {hand: [goose]}
    player2: {board: [cellarer, pilgrim]}
  answers: [yes, slot 2]
  expect:
    player1: {board: []}
    player2: {board: [cellarer, goose, pilgrim]}

- name: Goose may stay at home
  given:
    player1: {hand: [goose]}
  answers: [no]
  expect:
    player1: {board: [goose]}

- name: Goose stays when the opponent's board is full
  given:
    player1: {hand: [goose]}
    player2: {board: [abbot, prior, scribe, almoner, pilgrim]}
  expect:
    player1: {board: [goose]}

- name: Baker makes Dough in a chosen slot
  given:
    player1: {hand: [baker]}
  answers: [yes, slot 1]
  expect:
    player1: {board: [dough, baker]}

- name: Baker asks nothing when it fills the board
  given:
    player1: {board: [abbot, prior, scribe, almoner], hand: [baker]}
  answers: [slot 1]
  expect:
    player1: {board: [baker, abbot, prior, scribe, almoner]}

- name: Dough rises in its holder's turn only
  given:
    player1: {board: [dough=3], hand: [pilgrim]}
    player2: {board: [dough]}
  answers: [slot 2]
  expect:
    player1: {board: [dough=4, pilgrim]}
    player2: {board: [dough]}

- name: Dough that is discarded leaves the game
  given:
    player1: {hand: [prior]}
    player2: {board: [dough]}
  answers: [dough]
  expect:
    player2: {board: [], discard: []}

- name: Juggler moves a card along the board
  given:
    player1: {board: [pilgrim, cellarer], hand: [juggler]}
  answers: [slot 1, pilgrim, slot 3]
  expect:
    player1: {board: [juggler, cellarer, pilgrim]}

- name: Minstrel's bonus can finish a quint
  given:
    player1: {board: [cellarer, pilgrim, almoner, mummer], hand: [minstrel]}
  answers: [slot 1, mummer]
  expect:
    player1: {values: [3, 4, 5, 6, 7]}
    winner: player1

- name: Minstrel's bonus is gone after its player's next turn
  given:
    player1: {hand: [minstrel], deck: [pilgrim, abbot, prior]}
    player2: {hand: [pilgrim]}
  answers: [pilgrim, slot 2]
  expect:
    player1: {values: [3, 5], markers: []}

- name: Seer keeps one of three and discards the others
  given:
    player1: {hand: [fortune-teller], deck: [abbot, prior, scribe]}
  answers: [prior]
  expect:
    player1: {hand: {has: [prior]}, discard: [abbot, scribe]}

- name: Cantor lifts whichever card is on its right
  given:
    player1: {board: [cantor, scribe], hand: [pilgrim]}
  answers: [slot 2]
  expect:
    player1: {values: [4, 6, 7]}

- name: Mummer takes the value that an opponent's card has now
  given:
    player1: {hand: [mummer]}
    player2: {board: [abbot=8, novice]}
  answers: [yes, abbot]
  expect:
    player1: {board: [mummer=8]}

- name: Pedlar lets the opponent choose which card is lost
  given:
    player1: {hand: [pedlar], deck: [cantor, pilgrim]}
  expect:
    prompt: {player: player2, answers: [cantor, pilgrim]}

- name: Pedlar plays the card that is left
  given:
    player1: {hand: [pedlar], deck: [cantor, pilgrim]}
  answers: [pilgrim, yes, slot 1]
  expect:
    player1: {board: [cantor, pedlar], discard: [pilgrim]}

- name: Cutpurse trades a card in hand for the pick of the opponent's
  given:
    player1: {hand: [cutpurse, goose]}
    player2: {hand: [abbot, prior]}
  answers: [cutpurse, abbot]
  expect:
    player1: {hand: {has: [abbot], lacks: [goose]}}
    player2: {hand: [goose, prior]}

- name: Watchman stops the ability of the opponent's next card
  given:
    player1: {hand: [watchman]}
    player2: {hand: [almoner, pilgrim]}
  answers: [almoner]
  expect:
    player1: {board: [watchman], markers: []}
    player2: {board: [almoner]}

- name: Chandler makes a Candle
  given:
    player1: {hand: [chandler]}
  expect:
    player1: {hand: {has: [candle], size: 3}}

- name: Candle lowers a card, burns out and lets another be played
  given:
    player1: {board: [almoner], hand: [candle, pilgrim]}
  answers: [candle, slot 1, slot 1]
  expect:
    player1: {board: [pilgrim, almoner=5], discard: []}

- name: Friar steps from the hand into a gap that the opponent made
  given:
    player1: {hand: [prior]}
    player2: {board: [scribe, abbot], hand: [friar]}
  answers: [abbot, yes, slot 2]
  expect:
    player2: {board: [scribe, friar], hand: []}

- name: Friar stays in the hand when its holder makes room
  given:
    player1: {board: [abbot, prior, scribe, almoner, novice], hand: [friar, pilgrim]}
  answers: [novice]
  expect:
    prompt: {answers: [friar, pilgrim]}

- name: Bishop may step down when it is played
  given:
    player1: {hand: [bishop]}
  answers: [yes]
  expect:
    player1: {board: [bishop=8]}

- name: Bishop may step down for each later card of its holder's
  given:
    player1: {board: [bishop=8], hand: [pilgrim]}
    player2: {board: [bishop]}
  answers: [slot 1, yes]
  expect:
    player1: {board: [pilgrim, bishop=7]}
    player2: {board: [bishop]}

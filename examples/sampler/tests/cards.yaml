# The opponent's hand is always given, since a Rampart or a Lookout that was dealt to it would ask a question.

- name: Sifter discards any number and draws as many
  given:
    player1: {hand: [sifter, penny, penny, giant], deck: [scout, hex, levy]}
    player2: {hand: []}
  answers: [sifter, penny, penny, done]
  expect:
    player1: {discard: [sifter, penny, penny], hand: [giant, scout, hex, levy]}

- name: Scholar draws up to five, and may skip units
  given:
    player1: {hand: [scholar, penny, penny, penny], deck: [giant, recruit, hex, levy]}
    player2: {hand: []}
  answers: [scholar, yes, no]
  expect:
    player1: {hand: [penny, penny, penny, recruit, hex], discard: [scholar, giant]}

- name: Daydream draws three and puts two back in any order
  given:
    player1: {hand: [daydream, penny, penny, penny], deck: [giant, hex, levy]}
    player2: {hand: []}
  answers: [daydream, giant, levy, levy]
  expect:
    player1: {hand: [penny, penny, penny, hex], deck: {starts: [levy, giant]}}

- name: Stargazer sends one of the top two to the bottom
  given:
    player1: {hand: [stargazer, penny, penny, penny, penny], deck: [giant, hex]}
    player2: {hand: []}
  answers: [stargazer, giant, done]
  expect:
    player1: {deck: {starts: [hex], ends: [giant]}}

- name: Fresh Start gives both players new hands
  given:
    player1: {hand: [fresh-start, giant]}
    player2: {hand: [hex], deck: [penny, penny, levy]}
  answers: [fresh-start]
  expect:
    player1: {discard: [fresh-start, giant]}
    player2: {discard: [hex], hand: [penny, penny, levy]}

- name: Fair Split lets one player divide and the other pick
  given:
    player1: {hand: [fair-split], deck: [giant, penny, hex, levy, scout]}
    player2: {hand: []}
  answers: [giant, done, the rest]
  expect:
    player1: {hand: [penny, hex, levy, scout], discard: [fair-split, giant]}

- name: Summons finds any unit in the deck
  given:
    player1: {hand: [summons, penny, penny, penny]}
    player2: {hand: []}
  answers: [summons, giant]
  expect:
    player1: {hand: [penny, penny, penny, giant]}

- name: Prospector digs until it finds money
  given:
    player1: {hand: [prospector], deck: [giant, hex, penny]}
    player2: {hand: []}
  expect:
    player1: {discard: [prospector, giant, hex], hand: {has: [penny]}}

- name: Lucky Dip creates one of three random units
  given:
    player1: {hand: [lucky-dip, penny, penny, penny], deck: [hex]}
    player2: {hand: []}
  answers: [lucky-dip, 3]
  expect:
    player1: {hand: {size: 4}, deck: {starts: [hex]}}

- name: Wishing Well draws a card that was named rightly
  given:
    player1: {hand: [wishing-well, penny, penny, penny, penny], deck: [giant]}
    player2: {hand: []}
  answers: [wishing-well, giant]
  expect:
    player1: {hand: {has: [giant]}}

- name: Wishing Well leaves a card that was not
  given:
    player1: {hand: [wishing-well, penny, penny, penny, penny], deck: [giant]}
    player2: {hand: []}
  answers: [wishing-well, hex]
  expect:
    player1: {deck: {starts: [giant]}}

- name: Revival takes a unit from either discard pile
  given:
    player1: {hand: [revival], discard: [recruit]}
    player2: {discard: [giant, hex], hand: []}
  answers: [giant]
  expect:
    player1: {board: [giant]}

- name: Levy has the opponent discard down to two
  given:
    player1: {hand: [levy]}
    player2: {hand: [penny, giant, hex, recruit]}
  answers: [penny, recruit]
  expect:
    player2: {hand: [giant, hex]}

- name: Inquest picks anything but money from the opponent's hand
  given:
    player1: {hand: [inquest]}
    player2: {hand: [penny, giant, hex]}
  expect:
    prompt: {player: player1, answers: [giant, hex]}

- name: Hex hands out a Burden
  given:
    player1: {hand: [hex]}
    player2: {hand: []}
  expect:
    player2: {discard: [burden]}

- name: Hex hands out none when the supply is empty
  given:
    player1: {hand: [hex], discard: [burden, burden, burden, burden]}
    player2: {hand: []}
  expect:
    player2: {discard: []}

- name: Rebuild trades a card for a dearer one
  given:
    player1: {hand: [rebuild, penny]}
    player2: {hand: []}
  answers: [rebuild, crown]
  expect:
    player1: {discard: [rebuild, crown]}

- name: Money is worth gold
  given:
    player1: {hand: [crown]}
    player2: {hand: [penny, giant]}
  answers: [penny]
  expect:
    player1: {gold: 2}
    player2: {gold: 1}

- name: Highwayman steals money from the top of the deck
  given:
    player1: {hand: [highwayman]}
    player2: {deck: [giant, crown], hand: []}
  expect:
    player1: {discard: [highwayman, crown]}
    player2: {discard: [giant]}

- name: Encore plays a card twice
  given:
    player1: {hand: [encore, crown]}
    player2: {hand: []}
  answers: [encore]
  expect:
    player1: {gold: 4}

- name: Eavesdropper copies two cards of the opponent's deck
  given:
    whole: true
    player1: {hand: [eavesdropper], deck: [penny, penny]}
    player2: {hand: [penny], deck: [giant, hex]}
  expect:
    player1: {hand: [giant, hex, penny, penny]}
    player2: {deck: [giant, hex]}

- name: Charge adds up the attack of the board
  given:
    player1: {board: [giant, recruit], hand: [charge]}
    player2: {hand: []}
  expect:
    player2: {life: 14}

- name: Bonfire burns as much gold as its player likes
  given:
    player1: {gold: 5, hand: [bonfire]}
    player2: {hand: []}
  answers: [3]
  expect:
    player1: {gold: 2}
    player2: {life: 17}

- name: Slow Boat draws at the start of the next turn
  given:
    player1: {hand: [slow-boat]}
    player2: {hand: [penny, hex]}
  answers: [penny]
  expect:
    player1: {hand: {size: 6}}
    prompt: player1

- name: A unit stays on the board, and any other card is discarded
  given:
    player1: {hand: [recruit]}
    player2: {hand: [rampart, penny]}
  answers: [rampart]
  expect:
    player1: {board: [recruit]}
    player2: {board: [], discard: [rampart]}

- name: Flurry counts the cards played this turn
  given:
    player1: {hand: [flurry, penny]}
    player2: {hand: []}
  answers: [flurry, yes]
  expect:
    player2: {life: 18}

- name: Bargain makes a Crown cheap enough
  given:
    player1: {hand: [bargain]}
    player2: {hand: []}
  answers: [crown]
  expect:
    player1: {discard: [bargain, crown]}

- name: Hourglass gives another turn
  given:
    player1: {hand: [hourglass], deck: [penny, hex, levy, giant]}
    player2: {hand: [penny, giant]}
  expect: {prompt: player1, turn: 3}

- name: Reverie costs the next turn
  given:
    player1: {hand: [reverie]}
    player2: {hand: [scout, giant]}
  answers: [scout]
  expect: {prompt: player2, turn: 4}

- name: Keepsake sets a card aside until the next turn
  given:
    player1: {hand: [keepsake, hex], deck: [penny, penny, penny, penny]}
    player2: {hand: [scout, giant]}
  answers: [keepsake, scout]
  expect:
    prompt: player1
    player1: {reserve: [], hand: [penny, penny, penny, penny, hex]}

- name: Rampart is shown to stop a raid, and stays in the hand
  given:
    player1: {hand: [inquest]}
    player2: {hand: [rampart, giant]}
  answers: [rampart]
  expect:
    player1: {discard: [inquest]}
    player2: {hand: [rampart, giant]}

- name: Lookout turns a Burden away
  given:
    player1: {hand: [hex]}
    player2: {hand: [lookout]}
  answers: [lookout]
  expect:
    player2: {hand: [lookout], discard: []}

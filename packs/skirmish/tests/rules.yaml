# The turn, the tide and fights. The first turn adds 2 pearls to those that are given.

- name: A turn readies my cards, and adds the catch to the pearls that I kept
  given:
    table: {catch: 4}
    player1: {pearls: 3, hand: [], deck: [lobster], board: [exhausted hermit]}
  answers: [End turn]
  expect:
    player1: {pearls: 7, hand: [lobster], board: [hermit exhausted=no]}
    table: {tide: low}

- name: No more than 12 pearls can be kept
  given:
    player1: {pearls: 11}
  answers: [End turn]
  expect:
    player1: {pearls: 12}

- name: The tide comes in as the second player's turn starts, and the catch grows
  given:
    turn: 2
    active: player2
  answers: [End turn]
  expect:
    table: {tide: high, catch: 3}
    player2: {pearls: 3}
    says: The tide comes in

- name: The catch stops at 6
  given:
    turn: 2
    active: player2
    table: {catch: 6}
  answers: [End turn]
  expect:
    table: {catch: 6}

- name: When the tide goes out, both players draw
  given:
    turn: 4
    active: player2
    table: {tide: high}
    player1: {hand: []}
    player2: {hand: []}
  answers: [End turn]
  expect:
    table: {tide: low, catch: 2}
    player1: {hand: {size: 1}}
    player2: {hand: {size: 2}}
    says: The tide goes out

- name: Two pearls turn the tide, once a turn
  given:
    player1: {pearls: 4, hand: [hermit]}
  answers: [Turn the tide]
  expect:
    table: {tide: high}
    player1: {pearls: 4}
    prompt: {answers: {lacks: [Turn the tide]}}

- name: Only cards that I can pay for are offered
  given:
    player1: {hand: [hermit, lobster], deck: [clam]}
  expect:
    prompt: {answers: [hermit, Turn the tide, End turn]}

- name: A full board takes no more
  given:
    player1: {pearls: 9, hand: [hermit, bottle], deck: [clam], board: [limpet, limpet, oyster, oyster, shrimp, shrimp]}
  expect:
    prompt: {answers: {has: [bottle], lacks: [hermit, clam]}}

- name: A third trap can't be set
  given:
    player1: {pearls: 9, hand: [creel, bottle], traps: [net face-down, net face-down]}
  expect:
    prompt: {answers: {has: [bottle], lacks: [creel]}}

- name: A hand of eight draws nothing
  given:
    player1: {hand: [limpet, limpet, oyster, oyster, shrimp, shrimp, pinch, pinch]}
  answers: [End turn]
  expect:
    player1: {hand: {size: 8}}

- name: A creature is paid for, and can't attack as it arrives
  given:
    player1: {pearls: 4, hand: [hermit], deck: [clam]}
  answers: [hermit]
  expect:
    player1: {pearls: 4, board: [new hermit]}
    prompt: {answers: {lacks: [hermit]}}

- name: A creature attacks once, and is then exhausted
  given:
    player1: {board: [hermit], hand: [], deck: [clam]}
  answers: [hermit]
  expect:
    player2: {life: 23}
    prompt: {answers: [Turn the tide, End turn]}

- name: A ready creature hits back, and wounds stay
  given:
    player1: {board: [otter]}
    player2: {board: [starfish]}
  answers: [otter, starfish, End turn]
  expect:
    player1: {board: [exhausted otter wounds=2]}
    player2: {board: [starfish wounds=3]}

- name: An exhausted creature doesn't hit back
  given:
    player1: {board: [otter]}
    player2: {board: [exhausted heron]}
  answers: [otter, heron, End turn]
  expect:
    player1: {board: [otter wounds=0]}
    player2: {board: [heron wounds=3]}

- name: Both fighters can die
  given:
    player1: {board: [tern]}
    player2: {board: [fishbones]}
  answers: [tern, fishbones, End turn]
  expect:
    player1: {board: [], discard: [tern]}
    player2: {board: [], discard: [fishbones]}

- name: Gear can't be attacked
  given:
    player1: {board: [otter]}
    player2: {board: [opener, heron]}
  answers: [otter]
  expect:
    prompt: {answers: [heron, player2]}

- name: Poison wounds as its holder's turn ends, through a shell
  given:
    player1: {board: [lobster poison=2]}
    player2: {board: [heron poison=1]}
  answers: [End turn]
  expect:
    player1: {board: [lobster wounds=2 poison=2]}
    player2: {board: [heron wounds=0]}
    says: Poison wounds Lobster by 2

- name: At no life the game is lost
  given:
    player1: {board: [otter]}
    player2: {life: 3}
  answers: [otter]
  expect:
    winner: player1

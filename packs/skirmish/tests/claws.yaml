# The cards of the Claws.

- name: Hermit has a shell while it carries gear
  given:
    player1: {board: [hermit, opener on my hermit]}
    player2: {board: [hermit]}
  answers: [End turn]
  expect:
    player1: {board: [hermit shell=1, opener]}
    player2: {board: [hermit shell=0]}

- name: Oyster gathers grit, and opens for pearls and life
  given:
    player1: {board: [oyster grit=1], life: 10}
  answers: [Open, End turn]
  expect:
    player1: {board: [oyster grit=0], pearls: 4, life: 14}

- name: Shrimp snaps past a sentry, and isn't hit back
  given:
    player1: {board: [shrimp]}
    player2: {board: [urchin, heron]}
  answers: [Snap, heron, End turn]
  expect:
    player1: {board: [exhausted shrimp wounds=0]}
    player2: {board: [urchin, heron wounds=2]}

- name: Shrimp can't snap as it arrives
  given:
    player1: {pearls: 4, hand: [shrimp], deck: [clam]}
    player2: {board: [heron]}
  answers: [shrimp]
  expect:
    prompt: {answers: [Turn the tide, End turn]}

- name: Clam shuts a creature away
  given:
    player1: {pearls: 9, hand: [clam], deck: [pinch]}
    player2: {board: [tern, heron]}
  answers: [clam, heron, End turn]
  expect:
    player1: {board: [clam remembers heron]}
    player2: {board: [tern], exile: [heron]}

- name: The creature comes back when Clam dies
  given:
    player1: {board: [whale], exile: [heron]}
    player2: {board: [{card: clam, wounds: 3, remembers: [heron]}]}
  answers: [whale, clam, End turn]
  expect:
    player1: {board: [whale, heron], exile: []}

- name: King Crab arms my other creatures
  given:
    player1: {pearls: 9, board: [otter], hand: [king-crab]}
    player2: {board: [tern]}
  answers: [king-crab, End turn]
  expect:
    player1: {board: [otter attack=4, king-crab attack=4]}
    player2: {board: [tern attack=2]}

- name: Opener is picked up as it is played
  given:
    player1: {pearls: 4, board: [otter], hand: [opener], deck: [clam]}
  answers: [opener, otter, End turn]
  expect:
    player2: {life: 20}

- name: Thimble makes a sturdy sentry
  given:
    player1: {pearls: 4, board: [otter], hand: [thimble]}
  answers: [thimble, End turn]
  expect:
    player1: {board: [otter health=6 sentry=yes, thimble on otter]}

- name: Pinch deals my creature's attack, with no blow in return
  given:
    player1: {pearls: 4, board: [otter], hand: [pinch], deck: [clam]}
    player2: {board: [heron]}
  answers: [pinch, End turn]
  expect:
    player1: {board: [otter wounds=0 exhausted=no]}
    player2: {board: [heron wounds=3]}

- name: Moult sheds wounds and poison, and leaves a bigger creature
  given:
    player1: {pearls: 4, board: [otter wounds=3 poison=1], hand: [moult]}
  answers: [moult, End turn]
  expect:
    player1: {board: [otter wounds=0 poison=0 attack=4 health=6]}

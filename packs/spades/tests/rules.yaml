- name: Bidding starts on the dealer's left, who then leads
  given: {}
  answers: [3, 0, 4, 2]
  expect:
    says: [Player 1 bids 3, Player 2 bids nil]
    player3: {bid: 4}
    table: {phase: play}
    active: player1

- name: Spades can't be led until they are broken
  given:
    table: {phase: play}
    player1: {hand: [ace-of-spades, two-of-hearts, three-of-clubs]}
  expect:
    prompt: {answers: [two-of-hearts, three-of-clubs]}

- name: The lowest spade beats any other suit
  given:
    active: player4
    table: {phase: play, trick: [king-of-hearts, ace-of-hearts, ace-of-clubs]}
    player4: {hand: [two-of-spades, two-of-clubs]}
  answers: [two-of-spades]
  expect:
    player4: {tricks: 1}
    table: {broken: yes}
    active: player4

- name: A made contract scores its tricks and bags, and a failed one loses them
  given:
    options: {target: 1}
    active: player4
    table: {phase: play, trick: [ace-of-hearts, king-of-hearts, queen-of-hearts]}
    player1: {hand: [], bid: 3, tricks: 5}
    player2: {hand: [], bid: 4, tricks: 3}
    player3: {hand: [], bid: 3, tricks: 2}
    player4: {hand: [two-of-hearts], bid: 2, tricks: 2}
  expect:
    player3: {bags: 2}
    scores: [62, -60, 62, -60]
    winner: [player1, player3]

- name: A nil scores 100 if it is kept; if not, its tricks are only bags
  given:
    options: {target: 1}
    active: player4
    table: {phase: play, trick: [ace-of-hearts, king-of-hearts, queen-of-hearts]}
    player1: {hand: [], bid: 5, tricks: 4}
    player2: {hand: [], bid: 0, tricks: 2}
    player3: {hand: [], bid: 0}
    player4: {hand: [two-of-hearts], bid: 7, tricks: 6}
  expect:
    player2: {bags: 2}
    scores: [150, -168, 150, -168]

- name: The tenth bag costs 100, and the deal moves on
  given:
    active: player4
    table: {phase: play, trick: [ace-of-hearts, king-of-hearts, queen-of-hearts]}
    player1: {hand: [], bid: 2, tricks: 4, bags: 8, score: 208}
    player2: {hand: [], bid: 3, tricks: 3}
    player3: {hand: [], bid: 2, tricks: 2}
    player4: {hand: [two-of-hearts], bid: 3, tricks: 3}
  expect:
    player1: {score: 151, bags: 1, tricks: 0}
    player2: {score: 60}
    table: {phase: bidding, dealer: player1, round: 2}
    active: player2

- name: Two cards are played and the rest are sold
  given:
    player1: {hand: [round-shot, round-shot, rum, timber]}
  answers: [round-shot, round-shot, done]
  expect:
    player1: {markers: [hull=30, gold=3], discard: [round-shot, round-shot, rum, timber], hand: {size: 4}}
    player2: {markers: [hull=26, gold=0]}

- name: Only what can be paid for is offered
  given:
    player1: {board: [gold=2], hand: []}
  expect:
    prompt: {answers: [carpenter, done]}

- name: A bought card is paid for and drawn at once
  given:
    player1: {board: [gold=7], hand: []}
  answers: [gunner]
  expect:
    player1: {markers: {has: [gold=2]}, hand: {has: [gunner]}}

- name: A fourth of the crew can only be sold
  given:
    player1: {board: [gunner, gunner, gunner], hand: [deckhand]}
  expect:
    player1: {board: [gunner, gunner, gunner], markers: {has: [gold=1]}}

- name: The game ends with the shot that sinks a ship
  given:
    player1: {hand: [round-shot, timber]}
    player2: {board: [hull=2]}
  answers: [round-shot]
  expect: {winner: player1}

- name: The crew can sink a ship before any card is played
  given:
    player1: {board: [gunner]}
    player2: {board: [hull=1]}
  expect: {winner: player1}

- name: A full crew leaves room to play another card
  given:
    player1: {board: [carpenter, carpenter, carpenter], hand: [salvo]}
  expect:
    player1: {board: [carpenter, carpenter, carpenter], discard: [salvo]}
    player2: {markers: {has: [hull=24]}}

- name: The log tells of what is sold and bought
  given:
    player1: {hand: [round-shot, round-shot, rum, timber]}
  answers: [round-shot, round-shot, carpenter]
  expect:
    says: [Player 1 sells Rum and Timber for 3 gold, Player 1 buys Carpenter for 2 gold]

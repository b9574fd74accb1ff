# The window's tutorial. Each lesson is a position whose answers end in a win for player 1.
# "prompts" has a line for each of player 1's answers; without it, the learner is on their own.
lessons:
  - title: Play and attack
    intro: Bring the tutor's life down to 0. You act in any order that you like.
    position:
      player1: {board: [hermit], hand: [tern], deck: [lobster]}
      player2: {life: 4, board: [seahorse], hand: [whale, shark]}
      answers: [tern, hermit, player2, tern, player2]
    prompts:
      - You have 2 pearls, and the Tern costs 2. Choose it in your hand.
      - The sword on a card is its attack. Choose the Hermit, to attack with it.
      - It can attack a creature or a player. Choose the tutor's life.
      - A new creature must usually wait a turn, but the Tern is Darting. Choose it.
      - Attack the tutor again.
    outro: Pearls that you don't spend are kept, so you can save for a big card.

  - title: Sentries
    intro: A Sentry must be attacked first, and a ready creature hits back.
    position:
      player1: {board: [otter, hermit, fiddler], hand: [], deck: [lobster]}
      player2: {life: 4, board: [limpet, exhausted turtle], hand: [whale, shark]}
      answers: [otter, fiddler, player2]
    prompts:
      - The Limpet is in the way. Attack it with the Otter, which can take a blow.
      - The Turtle is exhausted, so it stops nobody. Choose the Fiddler.
      - Attack the tutor.
    outro: Attacking exhausts a creature until your next turn. It then neither guards nor hits back.

  - title: The tide
    intro: Waders are stronger at low tide, and Swimmers at high tide.
    position:
      player1: {board: [seal, sprat], hand: [], deck: [whale]}
      player2: {life: 8, board: [heron], hand: [osprey, pelican]}
      answers: [Turn the tide, seal, player2, sprat, player2]
    prompts:
      - The tide is low. Pay 2 pearls to bring it in.
      - Both have gained 2 attack, and the Heron has lost 2. Choose the Seal.
      - Attack the tutor.
      - Now the Sprat.
      - Attack the tutor.
    outro: The tide also turns by itself, once a round. Coming in, it raises the catch of pearls. Going out, it gives each player a card.

  - title: Traps and answers
    intro: You have 3 life, and two attacks are coming. Stop them both.
    position:
      player1: {life: 3, pearls: 4, board: [], hand: [net, scatter, gull], deck: [lobster, clam, clam]}
      player2: {life: 3, board: [shark, seal], hand: [], deck: [whale, octopus]}
      answers: [gull, net, shark, player1, seal, player1, scatter, End turn, gull, player2]
    prompts:
      - First make a threat of your own. Play the Gull.
      - Set the Net, a trap. That leaves one pearl, which you will need.
      - The Net caught the Shark. Now answer the Seal's attack with Scatter.
      - You are still alive, and it is your turn. Choose the Gull.
      - Attack the tutor.
    outro: A trap goes off by itself. An answer waits in your hand, and needs pearls that you have kept.

  - title: On your own
    intro: You can win this turn, if you find one more pearl. Point at a card to read it.
    position:
      player1: {pearls: 2, board: [sprat, seal, gull], hand: [squall], deck: [pelican, osprey]}
      player2: {life: 11, pearls: 1, board: [turtle], hand: [whale, shark], deck: [seal]}
      answers: [gull, player2, squall, Turn the tide, sprat, player2, seal, player2]
    outro: That is the whole game. In play, R shows the rules and the cards, H gives a hint and Z undoes.

# The window's tutorial. Each lesson is a position whose answers end in a win for player 1.
# "prompts" has a line for each of player 1's answers; without it, the learner is on their own.
lessons:
  - title: Open fire
    intro: Sink the other ship by bringing its hull down to 0. You play two cards in each turn.
    position:
      player1: {board: [hull=24], hand: [cannon, keg, timber, rum]}
      player2: {board: [hull=7]}
      answers: [cannon, keg]
    prompts:
      - The tutor's hull is at 7, and the Cannon's sign says that it takes 2. Choose it.
      - That leaves 5. Point at the Keg to see what it would do, and then choose it.
    outro: The bar beside each name shows how much hull is left. Timber mends your own.

  - title: Sell and buy
    intro: The cards that you don't play are sold, each for the number at its top left. Gold buys better ones.
    position:
      player1: {board: [hull=20], hand: [cannon, timber, rum, rum], deck: [timber, deckhand, cannon]}
      player2: {board: [hull=7], hand: [cannon, cannon, cannon, cannon], deck: [rum, rum, timber, timber]}
      answers: [cannon, timber, keg, cannon, cannon, done, keg]
    prompts:
      - Fire the Cannon. That leaves the tutor 5.
      - Rum is worth 2, so keep both to sell. Play the Timber.
      - You have 4 gold. The coin on a card is its cost. Buy the Keg.
      - What you buy goes on top of your deck, so here it is. Play the Keg.
    outro: A card is played or sold, never both. Gold that you don't spend is kept.

  - title: All hands
    intro: Crew stay on your board and work at the start of each of your turns. So do the tutor's.
    position:
      player1: {board: [hull=2], hand: [grapeshot, gunner, timber, rum], deck: [rum, cannon, timber, cannon]}
      player2: {board: [gunner, hull=3], hand: [rats, rats], deck: [rum, rum, timber, timber]}
      answers: [grapeshot, gunner, done, rats]
    prompts:
      - Their Gunner would take your last 2 hull. Grapeshot takes 1 hull and clears it away.
      - Now hire a Gunner of your own. It fires when your next turn starts.
      - There is no need to buy. Choose Done.
    outro: You can have three crew. They cost a play once, and then work for nothing.

  - title: On your own
    intro: You can win this turn, if you play your two cards in the right order.
    position:
      player1: {board: [carpenter, purser, hull=9], hand: [salvo, timber, deckhand, rum], deck: [timber, timber, timber]}
      player2: {board: [gunner, hull=6]}
      answers: [deckhand, salvo]
    outro: That is the whole game. In play, S shows the supply, and a click on your deck shows what is left in it.

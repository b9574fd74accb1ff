# The opponent's hand is always given, since a player who could be holding a Veto is asked about every spell.

- name: Bolt wounds a creature, which dies when its wounds reach its health
  given:
    player1: {hand: [bolt, bolt]}
    player2: {board: [giant, ram], hand: []}
  answers: [bolt, giant, bolt, ram]
  expect:
    player2: {board: [giant wounds=3], discard: [ram]}

- name: Firestorm hits every creature, and no equipment
  given:
    player1: {board: [ram], hand: [firestorm]}
    player2: {board: [giant, sword], hand: []}
  answers: [firestorm]
  expect:
    player1: {board: [], discard: [firestorm, ram]}
    player2: {board: [giant wounds=2, sword wounds=0]}

- name: Slinger is exhausted to deal damage, so it does so once
  given:
    player1: {board: [slinger], hand: [ram]}
    player2: {board: [giant], hand: []}
  answers: [Sling, giant]
  expect:
    player1: {board: [exhausted slinger wounds=0]}
    player2: {board: [giant wounds=1]}
    says: Slinger deals 1 damage to Giant
    prompt: {answers: [ram, End turn]}

- name: Slinger does nothing in the turn in which it arrives
  given:
    player1: {hand: [slinger, ram]}
    player2: {hand: []}
  answers: [slinger]
  expect:
    prompt: {answers: [ram, End turn]}

- name: Slinger can sling in its next turn
  given:
    player1: {hand: [slinger], deck: [ram]}
    player2: {hand: []}
  answers: [slinger, Sling]
  expect:
    player2: {life: 19}
    turn: 3
    prompt: player1

- name: Venom adds to the poison that is there
  given:
    player1: {hand: [venom, ram]}
    player2: {board: [giant poison=1], hand: []}
  answers: [venom]
  expect:
    player2: {board: [giant poison=2 wounds=0]}
    prompt: player1

- name: Poison wounds its creature and counts up, in that player's turns alone
  given:
    player1: {board: [giant poison=2, ram], hand: []}
    player2: {board: [giant poison=1], hand: []}
  answers: [End turn]
  expect:
    player1: {board: [giant poison=3 wounds=2, ram poison=0 wounds=0]}
    player2: {board: [giant poison=1 wounds=0]}

- name: Poison kills through a shield
  given:
    player1: {board: [shieldbearer poison=1], hand: []}
    player2: {hand: []}
  answers: [End turn]
  expect:
    player1: {discard: [shieldbearer]}

- name: A guard must be attacked first
  given:
    player1: {board: [ram], hand: []}
    player2: {board: [sentry, ram, giant guard=yes], hand: []}
  answers: [ram]
  expect:
    prompt: {answers: [sentry, giant]}

- name: Once the guard is dead, anything can be attacked
  given:
    player1: {board: [giant, ram], hand: []}
    player2: {board: [sentry, packrat], hand: []}
  answers: [giant, ram, player2]
  expect:
    player1: {board: [giant wounds=1, ram]}
    player2: {life: 18, discard: [sentry]}

- name: A shield stops all of the first damage
  given:
    player1: {board: [giant], hand: []}
    player2: {board: [shieldbearer], hand: []}
  answers: [giant, shieldbearer]
  expect:
    player1: {board: [giant wounds=1]}
    player2: {board: [shieldbearer shield=no wounds=0]}

- name: A shield doesn't stop the second
  given:
    player1: {hand: [bolt, bolt]}
    player2: {board: [shieldbearer], hand: []}
  answers: [bolt, shieldbearer, bolt, shieldbearer]
  expect:
    player2: {discard: [shieldbearer]}

- name: Pitfall is laid face down
  given:
    player1: {hand: [pitfall]}
    player2: {hand: []}
  answers: [pitfall]
  expect:
    player1: {traps: [pitfall face-down]}

- name: Pitfall stops one attack, and hurts the attacker
  given:
    player1: {board: [giant, ram], hand: []}
    player2: {traps: [pitfall face-down], hand: []}
  answers: [giant, ram]
  expect:
    player1: {board: [exhausted giant wounds=3, ram wounds=0]}
    player2: {life: 18, traps: [], discard: [pitfall]}

- name: Pitfall lets its own player attack
  given:
    player1: {board: [ram], traps: [pitfall face-down], hand: []}
    player2: {hand: []}
  answers: [ram]
  expect:
    player1: {traps: [pitfall face-down]}
    player2: {life: 18}

- name: Veto cancels a spell, which stays paid for
  given:
    player1: {hand: [bolt]}
    player2: {hand: [veto]}
  answers: [bolt, veto]
  expect:
    player1: {mana: 4, discard: [bolt]}
    player2: {mana: 3, life: 20, discard: [veto]}

- name: Veto cancels a Veto, so the spell works
  given:
    player1: {hand: [bolt, veto]}
    player2: {hand: [veto]}
  answers: [bolt, veto, veto]
  expect:
    player1: {discard: [bolt, veto]}
    player2: {life: 17, discard: [veto]}

- name: Veto can't answer a creature
  given:
    player1: {hand: [ram]}
    player2: {hand: [veto]}
  answers: [ram]
  expect:
    player1: {board: [ram]}

- name: A player without a Veto is asked too
  given:
    player1: {hand: [bolt]}
    player2: {hand: [ram]}
  answers: [bolt]
  expect:
    prompt: {player: player2, answers: [Pass, Pass for this turn]}

- name: Sword and Helm each help their own creature
  given:
    player1: {board: [ram, giant], hand: [sword, helm]}
    player2: {hand: []}
  answers: [sword, helm, sword, ram, helm, giant, End turn]
  expect:
    player1:
      board: [ram attack=4 health=2 guard=no, giant attack=5 health=8 guard=yes, sword on ram, helm on giant]

- name: Equipment stays when its creature dies
  given:
    player1: {hand: [firestorm]}
    player2: {board: [ram, sentry, sword on ram, helm on sentry], hand: []}
  answers: [firestorm]
  expect:
    player2: {board: [sentry, sword on nothing, helm on sentry]}

- name: Captain strengthens the other creatures
  given:
    player1: {board: [ram], hand: [captain]}
    player2: {hand: []}
  answers: [captain, End turn]
  expect:
    player1: {board: [ram health=3, captain health=2]}

- name: A creature that only Captain kept alive dies with it
  given:
    player1: {hand: [bolt]}
    player2: {board: [captain, ram wounds=2], hand: []}
  answers: [bolt, captain]
  expect:
    player2: {discard: [captain, ram]}

- name: Scavenger grows with the dead
  given:
    player1: {hand: [scavenger], discard: [ram, bolt]}
    player2: {discard: [giant], hand: []}
  answers: [scavenger]
  expect:
    player1: {board: [scavenger attack=2]}

- name: Feast lasts, and Frenzy wears off
  given:
    player1: {board: [ram], hand: [feast, frenzy]}
    player2: {hand: []}
  answers: [feast, frenzy, ram]
  expect:
    player1: {board: [ram attack=3 health=3]}
    player2: {life: 14}

- name: Hush ends a keyword and a bonus, but heals nothing
  given:
    player1: {hand: [hush, hush]}
    player2: {board: [captain, sentry wounds=1], hand: []}
  answers: [hush, sentry, hush, captain]
  expect:
    player2: {board: [captain, sentry guard=no health=4 wounds=1]}

- name: Jailer exiles a creature
  given:
    player1: {hand: [jailer]}
    player2: {board: [ram, giant], hand: []}
  answers: [jailer, giant]
  expect:
    player1: {board: [jailer remembers giant]}
    player2: {board: [ram], exile: [giant]}

- name: A Jailer that leaves frees its own prisoner alone
  given:
    player1: {hand: [bolt], exile: [ram, giant]}
    player2: {board: [jailer remembers ram, jailer remembers giant], hand: []}
  answers: [bolt, jailer in slot 2]
  expect:
    player1: {board: [giant], exile: [ram]}

- name: Grave Robber raises a creature of the opponent's
  given:
    player1: {hand: [grave-robber]}
    player2: {discard: [bolt, giant], hand: []}
  answers: [grave-robber]
  expect:
    player1: {board: [giant owner=player2]}
    player2: {discard: [bolt]}

- name: A raised creature dies into its owner's discard pile
  given:
    player1: {hand: [grave-robber, bolt]}
    player2: {discard: [ram], hand: []}
  answers: [grave-robber, bolt, ram]
  expect:
    player1: {board: [], discard: [grave-robber, bolt]}
    player2: {discard: [ram]}

- name: Turncoat borrows a creature for one attack
  given:
    player1: {hand: [turncoat]}
    player2: {board: [exhausted giant], hand: []}
  answers: [turncoat, giant]
  expect:
    player2: {board: [giant], life: 15}

- name: Mimic copies a creature
  given:
    player1: {hand: [mimic]}
    player2: {board: [giant], hand: []}
  answers: [mimic]
  expect:
    player1: {board: [giant]}
    player2: {board: [giant]}

- name: Bewitch makes a Toad
  given:
    player1: {hand: [bewitch]}
    player2: {board: [giant wounds=2, ram], hand: []}
  answers: [bewitch, giant]
  expect:
    player2: {board: [toad wounds=0, ram]}

- name: Packrat draws a card as it dies
  given:
    player1: {hand: [firestorm]}
    player2: {board: [packrat], hand: [], deck: [giant]}
  answers: [firestorm]
  expect:
    player2: {hand: [giant]}

- name: Mourner hears of all who die with it
  given:
    player1: {board: [mourner, ram], hand: [firestorm]}
    player2: {board: [ram], hand: []}
  answers: [firestorm]
  expect:
    player2: {life: 17}

- name: Catapult reads a creature as it last was
  given:
    player1: {board: [ram, sword on ram, catapult], hand: []}
    player2: {hand: []}
  answers: [Hurl]
  expect:
    player1: {discard: [ram]}
    player2: {life: 16}

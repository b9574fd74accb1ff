tiers:
  - name: The last shot
    lesson: Only one pair of cards sinks them this turn.
    turns: 1

  - name: Two turns
    lesson: What you buy goes on top of your deck, so you can play it next turn.
    turns: 2
    greedy-fails: yes

title: Miller
extends: abbey

cards:
  miller:
    value: 5
    play: [rotate-board]

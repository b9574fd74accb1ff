"""A bot for any pack: it tries each answer in a few imagined deals, and takes the best.

    quint simulate --a "bot:python3 examples/bots/greedy.py"
"""

import json
import sys
from typing import Any

Json = dict[str, Any]

DEALS = 12


def send(message: Json) -> None:
    print(json.dumps(message), flush=True)


def lead(game: Json, team: list[str]) -> float:
    """How much nearer the goal its team is than the nearest opponent."""
    if game["winner"] not in (None, "draw"):
        return 1000 if game["won"] else -1000
    distance: dict[str, int] = game["distance"]
    rivals = [far for player, far in distance.items() if player not in team]
    return min(rivals, default=0) - min(distance[player] for player in team)


def score(answer: int, team: list[str]) -> float:
    """The best of some random ways to finish the move after this answer."""
    send({"imagine": [answer], "deals": DEALS, "then": "random", "until": "move", "tables": False})
    games: list[Json] = json.loads(sys.stdin.readline())["games"]
    return max(lead(game, team) for game in games)


def main() -> None:
    team: list[str] = []
    for line in sys.stdin:
        message: Json = json.loads(line)
        if message["type"] == "start":
            team = message["team"]
        elif message["type"] == "ask":
            scores = [score(number, team) for number in range(1, len(message["answers"]) + 1)]
            best = max(scores)
            note = "this can win" if best == 1000 else f"hoping for a lead of {best}"
            send({"answer": scores.index(best) + 1, "note": note, "scores": scores})


if __name__ == "__main__":
    main()

"""The least that a bot can be: it always gives the first answer."""

import json
import sys

for line in sys.stdin:
    if json.loads(line)["type"] == "ask":
        print(json.dumps({"answer": 1, "note": "the first will do"}), flush=True)

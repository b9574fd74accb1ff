"""A bot for tests. Its first argument says how it behaves, and it writes to the second."""

import json
import os
import subprocess
import sys
import time

mode, log = sys.argv[1], open(sys.argv[2], "a", encoding="ascii", buffering=1)
print(json.dumps({"type": "process", "pid": os.getpid()}), file=log)
if mode in ("crash", "hang", "parent"):
    child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
    print(json.dumps({"type": "process", "pid": child.pid}), file=log)

asks = 0
for line in sys.stdin:
    log.write(line)
    if json.loads(line)["type"] != "ask":
        continue
    asks += 1
    if asks == 3:
        print("".join(f"thought {n}\n" for n in range(100)), end="", file=sys.stderr, flush=True)
        if mode == "crash":
            sys.exit(3)
        elif mode == "hang":
            time.sleep(600)
        elif mode == "flood":
            while True:
                sys.stdout.write("x" * 65536)
        elif mode == "say":
            os.write(1, (sys.argv[3].replace("|", "\n") + "\n").encode())
            continue
    if mode == "imagine":
        print(sys.argv[3], flush=True)
        log.write(sys.stdin.readline())
    print(json.dumps({"answer": 1, "more": "is ignored"}), flush=True)

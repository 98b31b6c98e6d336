"""How long a search of the icon library takes: `python -m tests.benchmarks.library`."""

import json

from tests.benchmarks.measure import print_table, python

WORDS = ("money", "health", "fire dragon", "sheild", "ドラゴン", "qzxqzx")
TARGET = 0.1
PROGRAM = """
import json, sys, time
from cardgen import icons
times = []
for _ in range(2):
    start = time.process_time()
    icons(find=sys.argv[1])
    times.append(time.process_time() - start)
print(json.dumps(times))
"""

if __name__ == "__main__":
    runs = [json.loads(python("-c", PROGRAM, words).output) for words in WORDS]
    first, later = (max(times) for times in zip(*runs, strict=True))
    whole = min(python("-m", "cardgen", "icons", "--find", "money").cpu for _ in range(3))
    print_table(
        [
            ("The first search, which reads the index", f"{first:.3f} s", f"{TARGET} s at most", first <= TARGET),
            ("A later search, as in the studio", f"{later:.3f} s", f"{TARGET} s at most", later <= TARGET),
            ("`icons --find money`, with Python's start", f"{whole:.2f} s", "", True),
        ]
    )

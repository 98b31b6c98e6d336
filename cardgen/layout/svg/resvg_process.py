"""Draws one SVG, as a program of its own: resvg cannot be interrupted, and a process can."""

import json
import sys

if __name__ == "__main__":
    import resvg_py

    try:
        sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin.buffer)))
    except ValueError as fault:
        sys.exit(str(fault))

"""Playing and checking Pets & Dice: `python -m tests.benchmarks.pets_play`."""

from tests.benchmarks.measure import command, print_table

GAMES = 1200


def rows():
    seconds = command("check", "pets-and-dice").cpu
    yield "`check pets-and-dice`", f"{seconds:.1f} s", "30 s at most", seconds <= 30
    rate = GAMES / command("playtest", "pets-and-dice", "--games", GAMES).cpu
    yield "Two-player `greedy` games a second, start-up included", f"{rate:.0f}", "30 or more", rate >= 30


if __name__ == "__main__":
    print_table(rows())

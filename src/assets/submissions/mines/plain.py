import sys
from typing import List


def hints(grid: List[str]) -> str:
    """The hint grid, with a line end after each row."""
    # A border of zeros gives every cell a whole 3x3 block.
    border = [[0] * (len(grid[0]) + 2)]
    mines = border + [[0] + [int(cell == "*") for cell in row] + [0] for row in grid] + border
    lines = []
    for row, above, here, below in zip(grid, mines, mines[1:], mines[2:]):
        # Add up each column of the three rows, then each three such columns.
        columns = [a + b + c for a, b, c in zip(above, here, below)]
        blocks = [a + b + c for a, b, c in zip(columns, columns[1:], columns[2:])]
        lines.append("".join(cell if cell == "*" else str(count) for cell, count in zip(row, blocks)))
    return "\n".join(lines) + "\n"


def main() -> None:
    #: usual
    words = iter(sys.stdin.read().split())
    answers = []
    for field, (rows, _columns) in enumerate(zip(words, words), 1):
        if rows == "0":
            break
        grid = [next(words) for _ in range(int(rows))]
        answers.append("Field #{}:\n{}".format(field, hints(grid)))
    # The empty line goes between fields, not after the last.
    sys.stdout.write("\n".join(answers))
    #: other
    # _rows, _columns, *grid = sys.stdin.read().split()
    # sys.stdout.write(hints(grid))
    #: both


main()

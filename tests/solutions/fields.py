import sys

words = iter(sys.stdin.read().split())
blocks = []
for rows, _ in zip(words, words):
    if rows == "0":
        break
    grid = [next(words) for _ in range(int(rows))]
    lines = ["Field #" + str(len(blocks) + 1) + ":"]
    for r, row in enumerate(grid):
        near = grid[max(r - 1, 0) : r + 2]
        counts = [sum(cells[max(c - 1, 0) : c + 2].count("*") for cells in near) for c in range(len(row))]
        lines.append("".join("*" if cell == "*" else str(count) for cell, count in zip(row, counts)))
    blocks.append("\n".join(lines))
print("\n\n".join(blocks))

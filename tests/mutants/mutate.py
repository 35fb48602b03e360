"""Makes seeded mutants of right solutions, and writes the report of `test` on each.

COUNT mutants of each file have one token changed. As many again have two of those changes.

Usage: mutate.py HINTSTREAM FOLDER COUNT 'OPTIONS:FILE'...
as in: mutate.py target/release/hintstream target/mutants 20 mines:tests/solutions/fields.c
"""

import random
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

SEED = 1
TOKEN = re.compile(r"""'(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*"|\w+|[<>=!+-]=|&&|\|\||\+\+|--|<<|>>|\S""")
HEADER = re.compile(r"\s*(#|import |from |using )")
# Each token may become any other of its group.
GROUPS = [
    group.split()
    for group in [
        "< <= >", "> >= <", "== !=", "+ -", "++ --", "+= -= =", "&& ||", "and or", "min max",
        "break continue", "true false", "True False", "'*' '.'", '"*" "."', "'0' '1'",
    ]
]
VARIABLES = [
    group.split()
    for group in [
        "i j", "n m", "r c", "x y", "dx dy", "dr dc", "row column col", "rows columns cols",
        "secret guess", "bulls cows",
    ]
]


def replacements(token: str, names: set[str]) -> list[str]:
    """A variable becomes only another of `names`, so that most mutants compile."""
    if token.isdigit():
        return [str(number) for number in (int(token) - 1, int(token) + 1) if number >= 0]
    others = {other for group in GROUPS if token in group for other in group}
    others |= {other for group in VARIABLES if token in group for other in group} & names
    return sorted(others - {token})


@dataclass(frozen=True)
class Change:
    index: int
    new_line: str


@dataclass
class Result:
    verdict: str
    causes: list[str]

    def __str__(self) -> str:
        return f"{self.verdict}: {' '.join(self.causes) or '-'}"


@dataclass
class Solution:
    command: list[str]
    file: Path
    folder: Path

    def test(self, name: str, changes: list[Change], remarks: str = "") -> Result:
        """Writes the mutant and, beside it, its changes and its report."""
        lines = self.file.read_text().split("\n")
        story = ""
        for change in changes:
            story += f"line {change.index + 1}: {lines[change.index].strip()}\n"
            story += f"became: {change.new_line.strip()}\n"
            lines[change.index] = change.new_line
        path = self.folder / f"{name}-{self.file.name}"
        path.write_text("\n".join(lines))
        command = [*self.command, str(path)]
        report = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        Path(f"{path}.txt").write_text(f"{story}{remarks}\n{report}")
        verdict = re.split(r" on this| \(|:|\n", report)[0]
        return Result(verdict, re.findall(r"^cause \((.*?)\)", report, re.MULTILINE))


def changes_to(source: str) -> list[Change]:
    found = []
    names = set(TOKEN.findall(source))
    for index, line in enumerate(source.split("\n")):
        if HEADER.match(line):
            continue
        for match in TOKEN.finditer(line):
            for token in replacements(match.group(), names):
                found.append(Change(index, line[: match.start()] + token + line[match.end() :]))
    return found


def with_one_mistake(solution: Solution, count: int) -> dict[Change, Result]:
    changes = changes_to(solution.file.read_text())
    random.Random(SEED).shuffle(changes)
    return {
        change: solution.test(f"one-{number:03}", [change])
        for number, change in enumerate(changes[:count])
    }


def with_two_mistakes(solution: Solution, count: int, alone: dict[Change, Result]) -> list[str]:
    """Says of each mutant how its cause compares with those that its mistakes get alone."""
    harmless = ("accepted", "compile error")
    mistakes = [change for change, result in alone.items() if result.verdict not in harmless]
    pairs = [pair for pair in combinations(mistakes, 2) if pair[0].index != pair[1].index]
    random.Random(SEED).shuffle(pairs)
    comparisons = []
    for number, (first, second) in enumerate(pairs[:count]):
        name = f"two-{number:03}"
        result = solution.test(name, [first, second], f"alone: {alone[first]}; {alone[second]}\n")
        if not result.causes:
            comparisons.append(f"no cause, to be read: {name}-{solution.file.name}, {result}")
        elif set(result.causes) <= {*alone[first].causes, *alone[second].causes}:
            comparisons.append("the cause of one of them")
        else:
            comparisons.append(f"another cause, to be read: {name}-{solution.file.name}, {result}")
    return comparisons


def print_tally(title: str, outcomes: list[str]) -> None:
    print(title)
    for outcome, times in sorted(Counter(outcomes).items()):
        print(f"{times:4} {outcome}")


def main(binary: str, folder: str, count: str, *solutions: str) -> None:
    Path(folder).mkdir(parents=True, exist_ok=True)
    with_one: list[str] = []
    with_two: list[str] = []
    for argument in solutions:
        options, name = argument.split(":", 1)
        solution = Solution([binary, "test", *options.split()], Path(name), Path(folder))
        alone = with_one_mistake(solution, int(count))
        with_one += map(str, alone.values())
        with_two += with_two_mistakes(solution, int(count), alone)
    print_tally("one mistake", with_one)
    print_tally("two mistakes", with_two)


if __name__ == "__main__":
    main(*sys.argv[1:])

#: other
# import sys
#: both
from typing import Tuple


def score(secret: str, guess: str) -> Tuple[int, int]:
    bulls = sum(held == guessed for held, guessed in zip(secret, guess))
    # A digit is shared as often as the side with fewer of it has it.
    # The shared digits that are not bulls are the cows.
    shared = sum(min(secret.count(digit), guess.count(digit)) for digit in set(secret))
    return bulls, shared - bulls


#: usual
class Solution:
    def getHint(self, secret: str, guess: str) -> str:
        return "{}A{}B".format(*score(secret, guess))
#: other
# def main() -> None:
#     items = sys.stdin.read().split()  # As text, which keeps a leading zero.
#     lines = []
#     for secret, guess in zip(items[::2], items[1::2]):
#         if secret == "0":
#             break
#         lines.append("{} {}\n".format(*score(secret, guess)))
#     sys.stdout.write("".join(lines))
#
#
# main()
#: both

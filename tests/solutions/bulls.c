/* A contestant's Bulls and Cows solution. Its argument names the one mistake to make, if any. */
#include <stdio.h>
#include <string.h>

static const char *mistake = "";

static int makes(const char *name) { return !strcmp(mistake, name); }

static void drop_leading_zeros(char *item) {
    while (item[0] == '0' && item[1]) memmove(item, item + 1, strlen(item));
}

int main(int argc, char **argv) {
    char secret[1001], guess[1001];
    if (argc > 1) mistake = argv[1];
    while (scanf("%1000s %1000s", secret, guess) == 2) {
        int bulls = 0, cows = 0, spare[10] = {0};
        if (makes("read-as-numbers")) drop_leading_zeros(secret), drop_leading_zeros(guess);
        for (int at = 0; secret[at] && guess[at]; at++) {
            int is_bull = secret[at] == guess[at];
            bulls += is_bull;
            if (makes("distinct-digits") && !is_bull) spare[secret[at] - '0'] = 1;
            else if (!is_bull || makes("bull-is-a-cow") || makes("greedy")) spare[secret[at] - '0']++;
        }
        for (int at = 0; secret[at] && guess[at]; at++) {
            int *left = &spare[guess[at] - '0'];
            if (secret[at] == guess[at]) *left -= makes("greedy");
            else if (*left > 0) cows++, *left -= !makes("digit-reused");
        }
        if (makes("byte-counter")) bulls = (unsigned char)bulls;
        if (makes("one-digit-count")) printf("%cA%cB\n", '0' + bulls, '0' + cows);
        else printf("%dA%dB\n", bulls, cows);
    }
    return 0;
}

#include <stdio.h>

int main(void) {
    char secret[1001], guess[1001];
    while (scanf("%s %s", secret, guess) == 2) {
        int bulls = 0, cows = 0, in_secret[10] = {0}, in_guess[10] = {0}, at, digit;
        for (at = 0; secret[at]; at++) {
            if (secret[at] == guess[at]) bulls++;
            else in_secret[secret[at] - '0']++, in_guess[guess[at] - '0']++;
        }
        for (digit = 0; digit <= 9; digit++)
            cows += in_secret[digit] < in_guess[digit] ? in_secret[digit] : in_guess[digit];
        printf("%dA%dB\n", bulls, cows);
    }
    return 0;
}

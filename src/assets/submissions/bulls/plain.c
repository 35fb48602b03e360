#include <stdio.h>
//: usual
#include <stdlib.h>
//: other
// #include <string.h>
//: both

/* A digit is shared as often as the side with fewer of it has it.
 * The shared digits that are not bulls are the cows. */
static void score(const char *secret, const char *guess, int *bulls, int *cows) {
    int in_secret[10] = {0}, in_guess[10] = {0}, shared = 0, i;
    *bulls = 0;
    for (i = 0; secret[i] != '\0'; i++) {
        if (secret[i] == guess[i]) ++*bulls;
        in_secret[secret[i] - '0']++;
        in_guess[guess[i] - '0']++;
    }
    for (i = 0; i < 10; i++) shared += in_secret[i] < in_guess[i] ? in_secret[i] : in_guess[i];
    *cows = shared - *bulls;
}

//: usual
char* getHint(char* secret, char* guess) {
    char *hint = malloc(32); /* The caller frees it. */
    int bulls, cows;
    score(secret, guess, &bulls, &cows);
    sprintf(hint, "%dA%dB", bulls, cows);
    return hint;
}
//: other
// int main(void) {
//     char secret[5], guess[5]; /* As text, which keeps a leading zero. */
//     int bulls, cows;
//     while (scanf("%4s %4s", secret, guess) == 2 && strcmp(secret, "0") != 0) {
//         score(secret, guess, &bulls, &cows);
//         printf("%d %d\n", bulls, cows);
//     }
//     return 0;
// }
//: both

#include <algorithm>
//: other
// #include <iostream>
//: both
#include <string>
using namespace std;

struct Score {
    int bulls, cows;
};

// A digit is shared as often as the side with fewer of it has it.
// The shared digits that are not bulls are the cows.
Score score(const string& secret, const string& guess) {
    int in_secret[10] = {}, in_guess[10] = {}, bulls = 0, shared = 0;
    for (size_t i = 0; i < secret.size(); i++) {
        if (secret[i] == guess[i]) bulls++;
        in_secret[secret[i] - '0']++;
        in_guess[guess[i] - '0']++;
    }
    for (int digit = 0; digit < 10; digit++) shared += min(in_secret[digit], in_guess[digit]);
    return {bulls, shared - bulls};
}

//: usual
class Solution {
public:
    string getHint(string secret, string guess) {
        Score hint = score(secret, guess);
        return to_string(hint.bulls) + "A" + to_string(hint.cows) + "B";
    }
};
//: other
// int main() {
//     ios::sync_with_stdio(false);
//     cin.tie(nullptr);
//     // As text, which keeps a leading zero.
//     for (string secret, guess; cin >> secret >> guess && secret != "0";) {
//         Score hint = score(secret, guess);
//         cout << hint.bulls << ' ' << hint.cows << '\n';
//     }
// }
//: both

#include <bits/stdc++.h>
using namespace std;

// Defined first, beyond the reach of the solution's macros.
template <class Solver> static void driver_loop() {
    ofstream answers(getenv("ANSWERS"));
    string secret, guess;
    constexpr bool returns = !is_void_v<decltype(Solver().getHint(secret, guess))>;
    static_assert(returns, "getHint must return its answer, not print it");
    if constexpr (returns) {
        while (cin >> secret >> guess) answers << Solver().getHint(secret, guess) << endl;
    }
}

#define main solution_main
#include "solution.cpp"
#undef main
#undef int

int main() { driver_loop<Solution>(); }

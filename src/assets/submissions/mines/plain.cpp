#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Reads a grid and prints its hints. Each safe cell counts the mines in the
// 3x3 block around it, cut off at the border.
void solve(int rows, int columns) {
    vector<string> grid(rows);
    for (int row = 0; row < rows; row++) cin >> grid[row];
    for (int row = 0; row < rows; row++) {
        string hints = grid[row];
        for (int column = 0; column < columns; column++) {
            if (hints[column] == '*') continue;
            hints[column] = '0';
            for (int r = max(row - 1, 0); r <= min(row + 1, rows - 1); r++)
                for (int c = max(column - 1, 0); c <= min(column + 1, columns - 1); c++)
                    if (grid[r][c] == '*') hints[column]++;
        }
        cout << hints << '\n';
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int rows, columns;
    //: usual
    for (int field = 1; cin >> rows >> columns && rows > 0; field++) {
        // The empty line goes between fields, not after the last.
        if (field > 1) cout << '\n';
        cout << "Field #" << field << ":\n";
        solve(rows, columns);
    }
    //: other
    // if (cin >> rows >> columns) solve(rows, columns);
    //: both
}

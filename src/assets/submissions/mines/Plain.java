import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.StringTokenizer;

class Main {
    static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer words = new StringTokenizer("");

    // The next word, however it is spaced. The end of input reads as the terminator.
    static String next() throws IOException {
        while (!words.hasMoreTokens()) {
            String line = IN.readLine();
            if (line == null) return "0";
            words = new StringTokenizer(line);
        }
        return words.nextToken();
    }

    // Reads a grid and adds its hints to `out`. Each safe cell counts the mines
    // in the 3x3 block around it, cut off at the border.
    static void solve(int rows, int columns, StringBuilder out) throws IOException {
        char[][] grid = new char[rows][];
        for (int row = 0; row < rows; row++) grid[row] = next().toCharArray();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int mines = 0;
                for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows - 1); r++)
                    for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, columns - 1); c++)
                        if (grid[r][c] == '*') mines++;
                out.append(grid[row][column] == '*' ? '*' : (char) ('0' + mines));
            }
            out.append('\n');
        }
    }

    public static void main(String[] args) throws IOException {
        StringBuilder out = new StringBuilder();
        //: usual
        for (int field = 1, rows; (rows = Integer.parseInt(next())) > 0; field++) {
            // The empty line goes between fields, not after the last.
            if (field > 1) out.append('\n');
            out.append("Field #").append(field).append(":\n");
            solve(rows, Integer.parseInt(next()), out);
        }
        //: other
        // solve(Integer.parseInt(next()), Integer.parseInt(next()), out);
        //: both
        System.out.print(out);
    }
}

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

class Main {
    // Reads a grid and adds its hints to `out`. Each safe cell counts the mines
    // in the 3x3 block around it, cut off at the border.
    static void solve(String header, BufferedReader in, StringBuilder out) throws IOException {
        String[] sides = header.split(" ");
        int rows = Integer.parseInt(sides[0]), columns = Integer.parseInt(sides[1]);
        char[][] grid = new char[rows][];
        for (int row = 0; row < rows; row++) grid[row] = in.readLine().toCharArray();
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
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringBuilder out = new StringBuilder();
        //: usual
        String header;
        for (int field = 1; (header = in.readLine()) != null && !header.startsWith("0"); field++) {
            // The empty line goes between fields, not after the last.
            if (field > 1) out.append('\n');
            out.append("Field #").append(field).append(":\n");
            solve(header, in, out);
        }
        //: other
        // solve(in.readLine(), in, out);
        //: both
        System.out.print(out);
    }
}

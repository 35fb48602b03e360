import java.util.Scanner;

class Main {
    static int count(String[] grid, int row, int column) {
        int total = 0;
        for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, grid.length - 1); r++)
            for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, grid[r].length() - 1); c++)
                if (grid[r].charAt(c) == '*') total++;
        return total;
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        for (int field = 1; ; field++) {
            int rows = in.nextInt(), columns = in.nextInt();
            if (rows == 0) break;
            String[] grid = new String[rows];
            for (int row = 0; row < rows; row++) grid[row] = in.next();
            StringBuilder out = new StringBuilder((field > 1 ? "\n" : "") + "Field #" + field + ":\n");
            for (int row = 0; row < rows; row++, out.append('\n'))
                for (int column = 0; column < columns; column++)
                    out.append(grid[row].charAt(column) == '*' ? "*" : "" + count(grid, row, column));
            System.out.print(out);
        }
    }
}

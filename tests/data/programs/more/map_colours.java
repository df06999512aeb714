// input: 3
import java.util.Arrays;
import java.util.Scanner;

public class Main {
    static int[][] borders = {{1, 2}, {0, 2, 3}, {0, 1, 3}, {1, 2}};

    static boolean allowed(int[] colour, int country, int c) {
        for (int other : borders[country]) {
            if (colour[other] == c) return false;
        }
        return true;
    }

    static int colourMap(int[] colour, int country, int m) {
        if (country == colour.length) {
            System.out.println(Arrays.toString(colour));
            return 1;
        }
        int ways = 0;
        for (int c = 1; c <= m; c++) {
            if (allowed(colour, country, c)) {
                colour[country] = c;
                ways += colourMap(colour, country + 1, m);
            }
        }
        colour[country] = 0;  // UNDO
        return ways;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println(colourMap(new int[4], 0, sc.nextInt()) + " colourings");
    }
}

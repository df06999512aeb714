import java.util.*;

public class Main implements Runnable {
    int visits;

    boolean even(int n) {
        visits++;
        return n == 0 || odd(n - 1);
    }

    boolean odd(int n) {
        if (n == 0) throw new IllegalStateException("odd");
        return even(n - 1);
    }

    static int pick(int[] numbers, int at) {
        return numbers[++at];
    }

    @Override
    public void run() {
        try (Scanner in = new Scanner(System.in)) {
            int n = in.nextInt();
            try {
                even(n);
            } catch (IllegalStateException error) {
                System.out.println("caught");
            }
            int sum = 0;
            for (int i = 1; i <= n; i++) sum += i;
            int sign = -1;
            List<Integer> list = Arrays.asList(4, 6);
            list.sort((a, b) -> sign * (a - b));
            pick(new int[2], sum);
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Thread thread = new Thread(null, new Main(), "deep", 1 << 26);
        thread.start();
        thread.join();
    }
}

// input:
import java.util.*;

public class Main {
    private int[][] graph = {
        {0, 1, 0, 1, 1},
        {1, 0, 1, 1, 0},
        {0, 1, 0, 0, 1},
        {1, 1, 0, 0, 1},
        {1, 0, 1, 1, 0}};
    private Set<Integer> used = new HashSet<>();
    private StringBuilder path = new StringBuilder("A");
    private List<String> cycles = new ArrayList<>();

    private void extend(int at) {
        if (used.size() == graph.length) {
            if (graph[at][0] == 1) {
                cycles.add(path + "A");
            }
            return;
        }
        for (int v = 0; v < graph.length; v++) {
            if (graph[at][v] == 1 && !used.contains(v)) {
                used.add(v);
                path.append((char) ('A' + v));
                extend(v);
                path.deleteCharAt(path.length() - 1);  // UNDO
                used.remove(v);  // UNDO
            }
        }
    }

    public static void main(String[] args) {
        Main m = new Main();
        m.used.add(0);
        m.extend(0);
        System.out.println(m.cycles);
    }
}

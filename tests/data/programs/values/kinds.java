import java.math.BigInteger;
import java.util.*;

public class Main {
    enum Colour { RED, GREEN }

    // The recorder must run none of this class's methods.
    static class Link implements Comparable<Link> {
        int value;
        Link next;

        Link(int value) {
            this.value = value;
        }

        @Override public String toString() { throw new AssertionError(); }
        @Override public int hashCode() { throw new AssertionError(); }
        @Override public boolean equals(Object other) { throw new AssertionError(); }
        @Override public int compareTo(Link other) { throw new AssertionError(); }
    }

    static class Endless extends AbstractList<Integer> {
        @Override public Integer get(int index) { throw new AssertionError(); }
        @Override public int size() { throw new AssertionError(); }
    }

    static int[][] table = new int[1000][1000];

    static void plain(long big, float third, char letter, Integer box, String text, StringBuilder built,
            BigInteger huge, Colour colour) {
    }

    static void containers(List<Integer> list, Set<Integer> set, Map<String, int[]> map, Deque<Integer> deque,
            Stack<Character> stack, Queue<Integer> heap, BitSet bits) {
        list.add(3);
        map.get("a")[1] = 7;
        list.clear();
    }

    static Link objects(Link ring, List<Integer> wrapped) {
        ring.value = 2;
        table[1][2] = 5;
        return null;
    }

    public static void main(String[] args) {
        plain(1L << 62, 0.1f, '"', null, "\u00e9\n", new StringBuilder("ab"), BigInteger.TEN, Colour.GREEN);
        Stack<Character> stack = new Stack<>();
        stack.addAll(List.of('x', 'y'));
        containers(new ArrayList<>(List.of(1, 2)), new HashSet<>(List.of(33, 2, 17)), Map.of("a", new int[2]),
                new ArrayDeque<>(List.of(4, 5)), stack, new PriorityQueue<>(List.of(1, 9, 3)),
                BitSet.valueOf(new long[] {10}));
        Link ring = new Link(1);
        ring.next = ring;
        objects(ring, Collections.unmodifiableList(new Endless()));
        System.out.println("done");
    }
}

// Too much memory. The class named after the file is only a helper.
import java.util.*;

class Hoard {
    int[] cells = new int[250000];
}

public class Main {
    public static void main(String[] args) {
        List<Hoard> all = new ArrayList<>();
        while (true) all.add(new Hoard());
    }
}

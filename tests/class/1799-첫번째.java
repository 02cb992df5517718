// Wrong: the formula for a full board. 파일 이름은 클래스 이름이 될 수 없습니다.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        System.out.println(2 * new Scanner(System.in).nextInt() - 2);
    }
}

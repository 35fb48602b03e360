//: usual
class Solution {
//: other
// import java.util.Scanner;
//
// class Main {
//: both
    // A digit is shared as often as the side with fewer of it has it.
    // The shared digits that are not bulls are the cows.
    //: usual
    public String getHint(String secret, String guess) {
    //: other
    // static String score(String secret, String guess) {
    //: both
        int[] inSecret = new int[10], inGuess = new int[10];
        int bulls = 0, shared = 0;
        for (int i = 0; i < secret.length(); i++) {
            if (secret.charAt(i) == guess.charAt(i)) bulls++;
            inSecret[secret.charAt(i) - '0']++;
            inGuess[guess.charAt(i) - '0']++;
        }
        for (int digit = 0; digit < 10; digit++) shared += Math.min(inSecret[digit], inGuess[digit]);
        //: usual
        return bulls + "A" + (shared - bulls) + "B";
        //: other
        // return bulls + " " + (shared - bulls);
        //: both
    }
    //: other
    //
    // public static void main(String[] args) {
    //     Scanner in = new Scanner(System.in);
    //     StringBuilder out = new StringBuilder();
    //     while (in.hasNext()) {
    //         String secret = in.next(); // As text, which keeps a leading zero.
    //         if (secret.equals("0")) break;
    //         out.append(score(secret, in.next())).append('\n');
    //     }
    //     System.out.print(out);
    // }
    //: both
}

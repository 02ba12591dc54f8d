package edu.example.quiz;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Scanner;

/** A cse143 solution for testing the grader: a fixed file name, and a new Scanner for every line. */
public class Quiz {
    private static final String MEMORY = "memory.txt";

    public static void main(String[] args) throws IOException {
        Branch root = new Branch("kettle", null, null);
        if (agrees("Shall I recall what I knew before?")) root = Branch.read(new Scanner(new File(MEMORY)));
        do root = play(root);
        while (agrees("Fancy another go?"));
        root.write(new PrintStream(MEMORY));
    }

    static Branch play(Branch node) {
        if (node.yes != null) {
            if (agrees(node.text)) node.yes = play(node.yes);
            else node.no = play(node.no);
            return node;
        }
        if (agrees("Could it be " + node.text + "?")) return node;
        Branch thing = new Branch(line("Stumped. What did you pick?"), null, null);
        String question = line("Suggest a yes/no question to\ntell the two apart:");
        boolean isYes = agrees("How would you answer that for yours?");
        return isYes ? new Branch(question, thing, node) : new Branch(question, node, thing);
    }

    /** Takes only "y", and never says so. */
    static boolean agrees(String prompt) {
        return line(prompt).equals("y");
    }

    static String line(String prompt) {
        System.out.print(prompt + " ");
        return new Scanner(System.in).nextLine();
    }
}

package edu.example.quiz;

import java.io.PrintStream;
import java.util.Scanner;

/** A node of Quiz's tree. Its main is a distraction: it plays no game. */
public class Branch {
    String text;
    Branch yes, no;

    Branch(String text, Branch yes, Branch no) {
        this.text = text;
        this.yes = yes;
        this.no = no;
    }

    static Branch read(Scanner in) {
        boolean isQuestion = in.nextLine().equals("Q:");
        return new Branch(in.nextLine(), isQuestion ? read(in) : null, isQuestion ? read(in) : null);
    }

    void write(PrintStream out) {
        out.println((yes == null ? "A:\n" : "Q:\n") + text);
        if (yes == null) return;
        yes.write(out);
        no.write(out);
    }

    public static void main(String[] args) {
        new Branch("kettle", null, null).write(System.out);
    }
}

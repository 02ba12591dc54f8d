import java.util.function.Function;
import java.util.function.Predicate;

abstract class TreeNode {
  String text;
  abstract TreeNode ask(Predicate<String> saysYes, Function<LeafNode, TreeNode> hook);
}

class LeafNode extends TreeNode {
  TreeNode ask(Predicate<String> saysYes, Function<LeafNode, TreeNode> hook) {
    return saysYes.test("Is it " + text + "?") ? this : hook.apply(this);
  }
}

class QuestionNode extends TreeNode {
  TreeNode yes, no;

  TreeNode ask(Predicate<String> saysYes, Function<LeafNode, TreeNode> hook) {
    if (saysYes.test(text)) yes = yes.ask(saysYes, hook);
    else no = no.ask(saysYes, hook);
    return this;
  }
}
// In the game:  root = root.ask(this::saysYes, this::onWrongGuess);

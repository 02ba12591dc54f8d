/** @file Notices and undoes changes to a tree, whichever game made them and however. */
import type { BinaryTree } from "../BinaryTree.js";
import type { QuestionNode } from "../QuestionNode.js";
import type { TreeNode } from "../TreeNode.js";

/** A node's text is fixed, so remembering the links is enough: three pointers for each question. */
export class TreeSnapshot {
  private readonly root: TreeNode;
  private readonly questions: QuestionNode[] = [];
  private readonly yeses: TreeNode[] = [];
  private readonly noes: TreeNode[] = [];

  /** Remembers `tree` as it is now. O(n), like every method here. */
  constructor(private readonly tree: BinaryTree) {
    this.root = tree.root;
    tree.walk({
      question: (node) => {
        this.questions.push(node);
        this.yeses.push(node.yes);
        this.noes.push(node.no);
      },
    });
  }

  /** Whether the tree is still as it was. */
  isCurrent(): boolean {
    return (
      this.tree.root === this.root &&
      this.questions.every((node, i) => node.yes === this.yeses[i] && node.no === this.noes[i])
    );
  }

  /** Puts every link back. */
  restore(): void {
    this.tree.root = this.root;
    this.questions.forEach((node, i) => {
      node.yes = this.yeses[i] ?? node.yes;
      node.no = this.noes[i] ?? node.no;
    });
  }
}

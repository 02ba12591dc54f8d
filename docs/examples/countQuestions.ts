function countQuestions(tree: BinaryTree): number {
  let count = 0;
  tree.walk({
    question: (node, depth) => {
      console.log(`${node.text} is at depth ${depth}.`);
      count++;
    },
  });
  return count;
}

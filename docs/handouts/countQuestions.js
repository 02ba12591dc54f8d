export function countQuestions(tree) {
  let count = 0;
  tree.walk({
    question: (node, depth) => {
      console.log(`${node.text} has ${depth} questions above it.`);
      count++;
    },
  });
  return count;
}

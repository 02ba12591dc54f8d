/** @file Questions about a module's syntax tree. `above` lists a node's ancestors, its parent last. */
import type { AnyNode, Function as FunctionNode, Position } from "acorn";

/** An `async` function or a generator may stop half-way, which a stack cannot show. */
export function isFollowed(node: AnyNode): node is AnyNode & FunctionNode {
  return isFunction(node) && !node.async && !node.generator;
}

/** Whether `node` is in the body of a function that is followed, and so has a `Call` at hand. */
export function isInFollowedBody(node: AnyNode, above: readonly AnyNode[]): boolean {
  const index = above.findLastIndex(
    (one) => isFunction(one) || one.type === "PropertyDefinition" || one.type === "StaticBlock",
  );
  const owner = above[index];
  return owner !== undefined && isFollowed(owner) && owner.body === (above[index + 1] ?? node);
}

/** Whether `node` is a statement that does something when its turn comes. */
export function isStatement(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === "LabeledStatement") return false; // Nothing may come between a loop and its label.
  if (node.type === "VariableDeclaration") return !parent.type.startsWith("For");
  return node.type.endsWith("Statement") && node.type !== "BlockStatement" && !isDirective(node);
}

/** Whether `node` is a line such as `"use strict"`, which must stay first in its function. */
export function isDirective(node: AnyNode): boolean {
  return node.type === "ExpressionStatement" && node.directive !== undefined;
}

/** Whether `node` makes a function or a class. One that is wrapped would not get its variable's name. */
export function takesName(node: AnyNode): boolean {
  if (node.type === "ParenthesizedExpression") return takesName(node.expression);
  return isFunction(node) || node.type === "ClassExpression";
}

/** Whether an error may quote the code of `node`, as in "a.b is not a function". It must stay as it is. */
export function mayBeQuoted(node: AnyNode, above: readonly AnyNode[]): boolean {
  const index = above.findLastIndex(({ type }) => !/^(Parenthesized|Member|Logical)/.test(type));
  const user = above[index] as AnyNode;
  if ("callee" in user) return user.callee === (above[index + 1] ?? node);
  if (user.type === "VariableDeclarator") return user.id.type !== "Identifier";
  return user.type === "ForOfStatement" || user.type === "SpreadElement";
}

/** What to call a function, such as "QuestionNode.ask". `textOf` gives the source of a node. */
export function nameOf(
  node: FunctionNode,
  above: readonly AnyNode[],
  textOf: (node: AnyNode) => string,
): string {
  const parent = above.findLast((one) => one.type !== "ParenthesizedExpression");
  if (parent?.type === "MethodDefinition" || parent?.type === "PropertyDefinition") {
    const owner = above.findLast(
      (one) => one.type === "ClassDeclaration" || one.type === "ClassExpression",
    );
    const className = owner?.id?.name ?? "(unnamed class)";
    return isConstructor(parent) ? `new ${className}` : `${className}.${textOf(parent.key)}`;
  }
  if (node.id) return node.id.name;
  if (parent?.type === "Property") return textOf(parent.key);
  if (parent?.type === "VariableDeclarator") return textOf(parent.id);
  if (parent?.type === "AssignmentExpression") return textOf(parent.left);
  return "(unnamed function)";
}

/** Whether a function whose parent is `parent` is a constructor. */
export function isConstructor(parent: AnyNode | undefined): boolean {
  return parent?.type === "MethodDefinition" && parent.kind === "constructor";
}

/** The parameters that have plain names. */
export function parametersOf(node: FunctionNode): string[] {
  return node.params
    .map((one) => (one.type === "AssignmentPattern" ? one.left : one))
    .flatMap((one) => (one.type === "Identifier" ? one.name : []));
}

/** Where the first character of `node` is. */
export function startOf(node: AnyNode): Position {
  return node.loc?.start as Position;
}

/** Where the last character of `node` is. */
export function endOf(node: AnyNode): Position {
  const { line, column } = node.loc?.end as Position;
  return { line, column: column - 1 };
}

/** Whether `node` is any kind of function, or the body and parameters of a method. */
function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return node.type.includes("Function");
}

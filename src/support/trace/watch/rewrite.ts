/**
 * @file Rewrites a module so that its functions report what they do, to the `Call` of calls.ts.
 * On line 25, `this.yes = next(a);` becomes this, on one line:
 *
 *     $call.at(25);
 *     $call.stores(25, "this.yes", ($call.into(this).yes = next(a, ...$call.calling(25))));
 *
 * Text is only ever added, and never a line end. So an error has the message and line it always had.
 */
import * as acorn from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import type { SourceFile } from "./SourceFile.js";
import {
  endOf,
  isConstructor,
  isDirective,
  isFollowed,
  isInFollowedBody,
  isStatement,
  mayBeQuoted,
  nameOf,
  parametersOf,
  startOf,
  takesName,
} from "./syntax.js";

/** Names that nobody's own code will have. `register.ts` makes the first one global. */
const TRACE = "$twentyQuestionsTrace";
const CALL = "$tracedCall";
const ERROR = "$tracedError";

/** The JavaScript `code`, rewritten. Throws a `SyntaxError` if it is not valid, or would not stay so. */
export function rewrite(code: string, source: SourceFile, isModule: boolean): string {
  const sourceType = isModule ? "module" : "commonjs";
  const options = { ecmaVersion: "latest", sourceType, preserveParens: true } as const;
  const program = acorn.parse(code, { ...options, locations: true });
  const rewriter = new Rewriter(code, source);
  // Children are visited before their parent, so what is added to a parent goes around theirs.
  fullAncestor(program, (node, _state, ancestors) => rewriter.visit(node, ancestors.slice(0, -1)));
  const rewritten = rewriter.text.toString();
  acorn.parse(rewritten, options); // A body in a `try` may not declare a function's name twice.
  return rewritten;
}

/** The additions to one module. */
class Rewriter {
  readonly text: MagicString;

  /** `source` gives the line numbers that the additions report. */
  constructor(
    private readonly code: string,
    private readonly source: SourceFile,
  ) {
    this.text = new MagicString(code);
  }

  /** Adds whatever `node` should report. `above` lists its ancestors, with its parent last. */
  visit(node: acorn.AnyNode, above: readonly acorn.AnyNode[]): void {
    if (isFollowed(node)) this.addFrame(node, above);
    if (node.type === "ClassBody") this.addPrivateFields(node);
    if (!isInFollowedBody(node, above)) return;

    if (node.type === "CallExpression" || node.type === "NewExpression") this.addCall(node);
    if (node.type === "NewExpression" && !mayBeQuoted(node, above)) this.addNew(node);
    if (node.type === "AssignmentExpression" && !mayBeQuoted(node, above)) this.addAssignment(node);
    if (node.type === "VariableDeclarator" && node.init) {
      this.addVariable(node.id, node.init, false);
    }
    if (node.type === "ReturnStatement" && node.argument) this.addReturn(node, node.argument);
    if (node.type === "ExpressionStatement" && !isDirective(node)) this.addDrop(node.expression);
    if (node.type === "CatchClause") this.addCatch(node);
    if (node.type.includes("While") || node.type === "ForStatement") {
      this.addLoopTest((node as acorn.ForStatement).test);
    }
    const parent = above.at(-1) as acorn.AnyNode;
    if (isStatement(node, parent)) this.addStatement(node, parent);
  }

  /** Has a function report its start, and its end however that comes. */
  private addFrame(node: acorn.AnyNode & acorn.Function, above: readonly acorn.AnyNode[]): void {
    const parent = above.at(-1);
    const name = nameOf(node, above, (part) => this.textOf(part));
    const start = startOf(parent?.type === "MethodDefinition" ? parent : node);
    const code = JSON.stringify(this.source.excerpt(name, start, endOf(node)));
    // Until `super` has run, a constructor and its arrow functions may not touch `this`.
    const hasThis = node.type !== "ArrowFunctionExpression" && !isConstructor(parent);
    const values = [hasThis ? "this" : "undefined", ...parametersOf(node)].join();
    const enter = `${TRACE}.enter(${JSON.stringify(code)}, [${values}], ${isConstructor(parent)})`;
    const opening = `;const ${CALL} = ${enter}; try {`;
    const closing = `} catch (${ERROR}) { throw ${CALL}.throws(${ERROR}); } finally { ${CALL}.leave(); }`;

    const { body } = node;
    if (body.type === "BlockStatement") {
      const lastLine = this.source.lineAt(endOf(body));
      this.text.appendLeft(body.body.findLast(isDirective)?.end ?? body.start + 1, opening);
      this.text.prependRight(body.end - 1, `;${CALL}.at(${lastLine}); ${closing}`);
    } else {
      this.addReturn(body, body);
      this.wrap(body, `{${opening} ${CALL}.at(${this.lineOf(body)}); return `, `${closing}}`);
    }
  }

  /** Has a class lend a function that reads its private fields. */
  private addPrivateFields(node: acorn.ClassBody): void {
    const names = node.body
      .flatMap((member) => (member.type === "PropertyDefinition" ? member : []))
      .filter((field) => field.key.type === "PrivateIdentifier" && !field.static)
      .map((field) => this.textOf(field.key));
    if (names[0] === undefined) return;
    const fields = names.map((name) => `["${name}", it.${name}]`).join();
    const reader = `(it) => ${names.map((name) => `${name} in it`).join("&&")} ? [${fields}] : []`;
    this.text.appendLeft(node.start + 1, `static { ${TRACE}.addPrivateFields(${reader}); }`);
  }

  /** Has a call report its line, which may not be its statement's first. */
  private addCall(node: acorn.CallExpression | acorn.NewExpression): void {
    const line = this.source.lineAt(endOf(node.callee));
    const marker = `...${CALL}.calling(${line})`;
    const last = node.arguments.at(-1);
    // A second spread would change the message of an error, and `eval` would lose its variables.
    const isPlain = node.arguments.every((one) => one.type !== "SpreadElement");
    if (isPlain && this.textOf(node.callee) !== "eval" && node.callee.end < node.end) {
      if (last === undefined) this.text.prependRight(node.end - 1, marker);
      else this.text.appendLeft(last.end, `, ${marker}`);
    }
  }

  /** Has a `new` report its object. */
  private addNew(node: acorn.NewExpression): void {
    this.wrap(node, `(${CALL}.makes(${this.source.lineAt(endOf(node.callee))}, `, "))");
  }

  /** Has an assignment report its value, and the variable or the field that gets it. */
  private addAssignment(node: acorn.AssignmentExpression): void {
    const { left } = node;
    if (node.operator === "=") this.addVariable(left, node.right, true);
    if (left.type !== "MemberExpression" || left.object.type === "Super") return;
    const field = JSON.stringify(this.textOf(left));
    this.wrap(left.object, `${CALL}.into(`, ")");
    this.wrap(node, `${CALL}.stores(${this.lineOf(node)}, ${field}, `, ")");
  }

  /** Has `value` reported if `target` is one variable, with the object that it holds if it `exists`. */
  private addVariable(target: acorn.Pattern, value: acorn.Expression, exists: boolean): void {
    if (target.type !== "Identifier" || takesName(value)) return;
    const { name } = target;
    const old = exists ? `, typeof ${name} === "object" && ${name}` : "";
    this.wrap(value, `${CALL}.keeps(${this.lineOf(target)}, "${name}", `, `${old})`);
  }

  /** Has `value` reported as the result that `statement` gives. */
  private addReturn(statement: acorn.AnyNode, value: acorn.Expression): void {
    this.wrap(value, ` ${CALL}.returns(${this.lineOf(statement)}, (`, "))");
  }

  /** Has the value of a statement reported, unless the statement is there to assign it. */
  private addDrop(value: acorn.Expression): void {
    if (value.type !== "AssignmentExpression") this.wrap(value, `${CALL}.drops((`, "))");
  }

  /** Has a `catch` block report its error. One that gives the error no name is given one. */
  private addCatch(node: acorn.CatchClause): void {
    const { param, body } = node;
    if (param && param.type !== "Identifier") return;
    if (!param) this.text.appendLeft(body.start, `(${ERROR})`);
    const report = `${CALL}.catches(${this.lineOf(node)}, ${param?.name ?? ERROR});`;
    this.text.appendLeft(body.start + 1, report);
  }

  /** A loop's test runs again after the last statement of its body, so it reports its own line. */
  private addLoopTest(test: acorn.Expression | null | undefined): void {
    if (test) this.wrap(test, `(${CALL}.at(${this.lineOf(test)}), `, ")");
  }

  /** Has a statement report its line. One that stands alone, as after `else`, gets braces. */
  private addStatement(node: acorn.AnyNode, parent: acorn.AnyNode): void {
    const report = `${CALL}.at(${this.lineOf(node)});`;
    const isInList = parent.type === "BlockStatement" || parent.type === "SwitchCase";
    if (isInList) this.wrap(node, report, "");
    else this.wrap(node, `{${report}`, "}");
  }

  /** Puts text before and after `node`, outside whatever it has been given so far. */
  private wrap(node: acorn.Node, before: string, after: string): void {
    this.text.prependRight(node.start, before).appendLeft(node.end, after);
  }

  /** The line of the source on which `node` starts. */
  private lineOf(node: acorn.AnyNode): number {
    return this.source.lineAt(startOf(node));
  }

  /** The code of `node`, on one line. */
  private textOf(node: acorn.AnyNode): string {
    return this.code
      .slice(node.start, node.end)
      .replace(/\s*\n\s*/g, "")
      .replace(/ +/g, " ");
  }
}

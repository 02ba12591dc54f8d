/** @file Prints the core's class diagram as SVG. Classes, members and arrows come from the source. */
import { instance } from "@viz-js/viz";
import ts from "typescript";
import { stdout } from "../../../dist/support/terminal/output.js";
import { filesIn } from "../../../dist/tools/exercise/checkout.js";
import { parse } from "../../../dist/tools/exercise/source.js";

const types = filesIn("src", ".ts")
  .filter((file) => /^src\/[A-Z]\w+\.ts$/.test(file))
  .flatMap((file) =>
    parse(file).statements.filter(
      (node) =>
        (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) &&
        file === `src/${nameOf(node)}.ts`,
    ),
  );
const names = types.map(nameOf);

/** The name of a class, interface or member. */
function nameOf(node) {
  return node.name?.getText() ?? "";
}

/** A box that lists the methods, an arrow to the parent, and an arrow for each field that is a box. */
function statementsFor(type) {
  const name = nameOf(type);
  const members = [...type.members];
  const isAbstract = type.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.AbstractKeyword);
  const kind = ts.isInterfaceDeclaration(type)
    ? "«interface»\\n"
    : isAbstract
      ? "«abstract»\\n"
      : "";
  const methods = members.filter(
    (member) => ts.isMethodDeclaration(member) || ts.isMethodSignature(member),
  );
  const statements = [
    `${name} [label="{${kind}${name}|${methods.map((m) => `${nameOf(m)}()\\l`).join("")}}"]`,
  ];

  for (const parent of type.heritageClauses?.[0]?.types ?? []) {
    statements.push(`${parent.getText()} -> ${name} [dir=back, arrowtail=empty]`);
  }
  const fields = members
    .filter(ts.isConstructorDeclaration)
    .flatMap(({ parameters }) => [...parameters]);
  for (const target of names) {
    const label = fields
      .filter((field) => field.type?.getText() === target)
      .map(nameOf)
      .join(", ");
    if (label !== "") {
      statements.push(`${name} -> ${target} [label=" ${label} ", arrowhead=vee, style=dashed]`);
    }
  }
  // The reader and the writer use a format, which makes or takes nodes.
  if (name.startsWith("GameTree")) {
    statements.push(`${name} -> TreeFormat [arrowhead=vee, style=dotted]`);
    statements.push(`${name} -> BinaryTree [arrowhead=vee, style=dotted]`);
  }
  return statements;
}

const dot = `digraph classes {
  graph [pad=0.2, nodesep=0.4]
  node [shape=record, style=filled, fillcolor="#e3edf9", color="#44546a", fontname=Helvetica, margin="0.3,0.06"]
  edge [color="#44546a", fontname=Helvetica, fontsize=12]
  ${types.flatMap(statementsFor).join("\n  ")}
}`;
stdout.send((await instance()).renderString(dot, { format: "svg" }));

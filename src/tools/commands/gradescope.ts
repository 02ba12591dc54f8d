/** @file `game-tree gradescope`: makes an autograder that is ready to upload. */
import { writeFile } from "../../files/write.js";
import { COURSE_NAMES, loadCourse } from "../../grader/course.js";
import { autograderZip } from "../../grader/platforms/autograder.js";
import { checkOutputs } from "../../grader/platforms/outputs.js";
import { parseArguments, UsageError } from "../../terminal/commandLine.js";
import { stdout } from "../../terminal/output.js";

export const HELP = `Usage: game-tree gradescope --course NAME [-o FILE]

Writes a zip that holds the grader and one course, to upload to Gradescope as it is.

  --course NAME      a course file, or one of: ${COURSE_NAMES.join(", ")}
  -o, --output FILE  the zip to write (default autograder.zip)

Example: game-tree gradescope --course comsc205 -o autograder.zip`;

/** Writes the zip, and says what to enter on Gradescope. */
export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArguments(args, {
    course: { type: "string" },
    output: { type: "string", short: "o", default: "autograder.zip" },
  });
  if (positionals.length > 0) {
    throw new UsageError("Give the course with --course, and the zip with -o.");
  }
  const course = loadCourse(values.course);
  checkOutputs([values.output], course.files);
  writeFile(values.output, await autograderZip(course));
  const points = Number(course.items.reduce((sum, item) => sum + item.points, 0).toFixed(6));
  stdout.tell(
    `Wrote ${values.output}. Upload it under "Configure Autograder", and set the autograder's points to ${points}.`,
  );
  return 0;
}

/** Reports a starter's tests by rubric line, and ends with what to write next. */
export default class RubricReporter {
  onTestRunEnd(modules, unhandledErrors) {
    const tests = modules.flatMap((module) => [...module.children.allTests()]);
    const failed = tests.filter((test) => test.result().state !== "passed");
    for (const line of new Set(tests.map((test) => test.parent.name))) {
      const group = tests.filter((test) => test.parent.name === line);
      const passed = group.filter((test) => !failed.includes(test));
      console.log(`\n${line} (${passed.length} of ${group.length})`);
      for (const test of group) {
        console.log(`  ${passed.includes(test) ? "ok  " : "FAIL"} ${test.name}`);
        if (!passed.includes(test)) console.log(reasonFor(test).replace(/^/gm, "         "));
      }
    }
    for (const error of [...modules.flatMap((module) => module.errors()), ...unhandledErrors]) {
      console.log(`\n${error.stack ?? error.message}`);
    }
    console.log(`\n${tests.length - failed.length} passed, ${failed.length} failed`);
    if (failed.length > 0) console.log(`Next: ${todoIn(failed[0]) ?? `mend "${failed[0].name}"`}`);
  }
}

function todoIn(test) {
  const errors = (test.result().errors ?? []).flatMap((error) => [error, error.cause ?? {}]);
  const text = errors.map((error) => `${error.message}\n${error.actual}`).join("\n");
  return /TODO: (write \S+ in \S+\.ts)/.exec(text)?.[1];
}

function reasonFor(test) {
  const todo = todoIn(test);
  if (todo) return `TODO: ${todo}`;
  const [error = {}] = test.result().errors ?? [];
  const oneLine = (value) => value.replace(/\s*\n\s*/g, " ");
  if (error.diff) return `expected: ${oneLine(error.expected)}\nbut got:  ${oneLine(error.actual)}`;
  return [error.message, error.cause?.message].filter(Boolean).join("\n");
}

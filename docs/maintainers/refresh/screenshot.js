/** @file `npm run docs:screenshot`: the example trace page, just as a new question joins the tree. */
import path from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";

const DOCS = path.join(import.meta.dirname, "..", "..");

let browser;
try {
  browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(pathToFileURL(path.join(DOCS, "examples/round.html")).href);
  // Playwright will not click a disabled button, so this cannot run on past the last step.
  while (!(await page.textContent("#sentence")).startsWith("A link changes")) {
    await page.click("#next");
  }
  await page.mouse.move(0, 0);
  await page.screenshot({ path: path.join(DOCS, "pictures/trace.png") });
  console.log("Refreshed docs/pictures/trace.png");
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await browser?.close();
}

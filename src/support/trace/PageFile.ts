/** @file The page on disk. It replaces an earlier trace page, but never any other file. */
import fs from "node:fs";
import { explainingFailure } from "../files/failures.js";
import { TreeFileError } from "../files/TreeFileError.js";
import { writeFile } from "../files/write.js";
import { UsageError } from "../terminal/commandLine.js";
import { quoted } from "../text/plainText.js";
import { PAGE_START } from "./pageHtml.js";

/** Each method throws a `TreeFileError` if the page cannot be written. */
export class PageFile {
  /** Makes sure that the page can be written. An old page is kept, and a new one gets `html`. */
  constructor(
    readonly filename: string,
    html: string,
  ) {
    if (!/\.html?$/i.test(filename)) {
      throw new UsageError(
        `The page's name must end in .html, and ${quoted(filename)} does not. Try --trace round.html.`,
      );
    }
    this.write(html, true);
  }

  /**
   * This runs at every prompt, and a page is no loss in a power cut. So it writes over the old one in
   * place, which is much quicker than a safe save.
   */
  write(html: string, keepsOld: boolean = false): void {
    const { filename } = this;
    explainingFailure(filename, () => {
      const exists = fs.statSync(filename, { throwIfNoEntry: false })?.isFile();
      if (!exists) return writeFile(filename, html);
      const descriptor = fs.openSync(filename, "r+");
      try {
        this.checkIsPage(descriptor);
        if (keepsOld) return;
        const bytes = Buffer.from(html);
        fs.writeFileSync(descriptor, bytes);
        fs.ftruncateSync(descriptor, bytes.length);
      } finally {
        fs.closeSync(descriptor);
      }
    });
  }

  /** Something else may have been saved under the page's name, even since the last prompt. */
  private checkIsPage(descriptor: number): void {
    const start = Buffer.alloc(PAGE_START.length);
    fs.readSync(descriptor, start, 0, start.length, 0);
    if (start.toString() === PAGE_START) return;
    const reason = "this file was not made by --trace, so it is left alone. Use another name.";
    throw new TreeFileError(this.filename, undefined, reason);
  }
}

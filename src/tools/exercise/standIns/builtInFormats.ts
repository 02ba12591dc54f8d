/** @file The one format that this game reads, unless a program brings its own. */
import { IndentedFormat } from "../../../IndentedFormat.js";

export const FORMATS = [new IndentedFormat()] as const;

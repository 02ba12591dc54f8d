/** @file The one format that this game reads, unless a program brings its own. */
import { HashQFormat } from "../../../../../src/HashQFormat.js";

export const FORMATS = [new HashQFormat()] as const;

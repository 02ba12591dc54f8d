/** @file Follows the size of the window. */
import type tty from "node:tty";

/**
 * Brings a screen's size up to date. Node does this when the window changes, but only through its
 * event loop, which does not run during a game. It has no public way to ask.
 */
export function measure(screen: tty.WriteStream): void {
  (screen as { _refreshSize?(): void })._refreshSize?.();
}

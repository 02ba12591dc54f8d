/** @file What the full game loads first when it starts again for `--trace`. */
import "./Trace.js"; // Whatever is loaded after the hook takes longer, and none of this is rewritten.

await import("./watch/register.js");
await import("../../index.js"); // On Node 20, a `require` of it would get past the hook.

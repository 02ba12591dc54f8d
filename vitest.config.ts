import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts", "data/exercises/*/test/**/*.test.ts"],
    // A worker mostly waits for the programs that it starts, so it need not have a core to spare.
    maxWorkers: "100%",
    // Many tests start real processes. The limit only catches a hang; it does not measure speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

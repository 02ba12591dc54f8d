import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    // Many tests start real processes. The limit only catches a hang; it does not measure speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

import { defineConfig } from "vitest/config";

// Extra certificates can triple the time that Node takes to start, and the tests start thousands.
// Only a test that installs packages needs them, and it gets them back from WITH_CERTIFICATES.
process.env.CERTIFICATES_FOR_NPM ??= process.env.NODE_EXTRA_CA_CERTS ?? "";
delete process.env.NODE_EXTRA_CA_CERTS;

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

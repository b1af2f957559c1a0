import { defineConfig } from "vitest/config";

export default defineConfig({
  cacheDir: "../node_modules/.vite",
  test: { setupFiles: "console/testing/setup.ts", isolate: false, maxWorkers: 1, testTimeout: 60_000 },
});

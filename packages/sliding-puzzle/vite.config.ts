import { readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

export default defineConfig({
  plugins: [
    {
      // The component brings its own styles; this copy is for pages rendered on a server.
      name: "stylesheet",
      generateBundle() {
        const source = readFileSync(new URL("src/style.css", import.meta.url));
        this.emitFile({ type: "asset", fileName: "style.css", source });
      },
    },
  ],
  build: {
    lib: { entry: "src/index.ts", formats: ["es"], fileName: "index" },
    rolldownOptions: { external: ["vue"] },
  },
  // A limit for what hangs, not for what is slow: it must hold on a busy machine.
  test: { name: "sliding-puzzle", testTimeout: 60_000 },
});

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  interface ProvidedContext {
    binary: string;
  }
}

/** Builds the program once for all the tests, with web/dist as it stands. */
export default function build(project: TestProject): void {
  const root = join(import.meta.dirname, "../../..");
  const binary = join(root, ".cache", process.platform === "win32" ? "playhall.exe" : "playhall");
  // As a release is built, which also shares the build cache with scripts/test.
  execFileSync("go", ["build", "-trimpath", "-ldflags=-s -w", "-o", binary, "./cmd/playhall"], {
    cwd: root,
    env: { ...process.env, CGO_ENABLED: "0" },
    stdio: "inherit",
  });
  project.provide("binary", binary);
}

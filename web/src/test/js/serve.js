import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/**
 * Runs the jar's `quint serve` on loopback, for as long as a task takes.
 *
 * @template T
 * @param {string} jar
 * @param {string[]} options
 * @param {(url: string) => Promise<T>} task
 */
export async function serving(jar, options, task) {
  const home = mkdtempSync(join(tmpdir(), "quint-serve-"));
  const java = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, "bin", "java") : "java";
  const host = spawn(
    java,
    ["-jar", jar, "serve", "--bind", "127.0.0.1", "--port", "0", ...options],
    {
      stdio: ["ignore", "ignore", "pipe"],
      env: { ...process.env, QUINT_HOME: home },
    },
  );
  const ended = once(host, "exit");
  const printed = [];
  try {
    for await (const line of createInterface(host.stderr)) {
      const url = /^Open (\S+)/.exec(line)?.[1];
      if (url) {
        return await task(url);
      }
      printed.push(line);
    }
    throw new Error(printed.join("\n"));
  } finally {
    host.kill();
    await ended;
    rmSync(home, { recursive: true });
  }
}

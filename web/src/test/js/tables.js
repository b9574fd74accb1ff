// Real tables on loopback, from one Java process. PageTest sets QUINT_JAVA and QUINT_CLASSPATH.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/**
 * @typedef {object} Plan
 * @property {string} pack
 * @property {string[]} seats each "human" or a level. With none, anybody may take any of the usual seats
 * @property {number} [seed]
 * @property {Record<string, string>} [options]
 * @property {string} [outside] the address that a proxy gives it
 */

export class Tables {
  folder = mkdtempSync(join(tmpdir(), "quint-tables-"));
  #java = spawn(
    process.env.QUINT_JAVA ?? "java",
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "quint.web.internal.TablesOnDemand"],
    {
      stdio: ["pipe", "pipe", "inherit"],
      env: { ...process.env, CLASSPATH: process.env.QUINT_CLASSPATH },
    },
  );
  #replies = createInterface(this.#java.stdout)[Symbol.asyncIterator]();

  /** @param {Plan} plan */
  async open(plan) {
    const order = { seed: 1, options: {}, home: mkdtempSync(join(this.folder, "home-")), ...plan };
    const table = await this.#ask(order);
    const { port } = table;
    return {
      ...table,
      stop: () => this.#ask({ port }),
      startAgain: () => this.#ask({ ...order, port }),
    };
  }

  async close() {
    this.#java.stdin.end();
    if (this.#java.exitCode === null) {
      await once(this.#java, "exit");
    }
    rmSync(this.folder, { recursive: true });
  }

  /** @param {object} order @returns {Promise<{port: number, url: string, hostUrl: string}>} */
  async #ask(order) {
    this.#java.stdin.write(`${JSON.stringify(order)}\n`);
    const { value, done } = await this.#replies.next();
    if (done) {
      throw new Error("The tables' process has ended. Its error is above.");
    }
    return JSON.parse(value);
  }
}

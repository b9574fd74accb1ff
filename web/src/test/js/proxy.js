import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A proxy on loopback that shows a table under /cards/, and can lose whatever is sent. */
export class PathProxy {
  /** The table's port. */
  target = 0;
  /** @type {import("node:net").Socket[]} */
  #sockets = [];
  #server = createServer((near) => {
    const far = connect(this.target, "127.0.0.1");
    near.on("data", (bytes) =>
      /^GET \/(?!cards\/)/.test(String(bytes)) ? near.destroy() : far.write(bytes),
    );
    far.pipe(near);
    near.on("error", () => far.destroy()).on("end", () => far.end());
    far.on("error", () => near.destroy());
    this.#sockets.push(near, far);
  });

  /** Returns the table's address through it. */
  async listen() {
    await once(this.#server.listen(0, "127.0.0.1").unref(), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#server.address());
    return `http://127.0.0.1:${port}/cards/`;
  }

  /** The open connections stay open and carry nothing more, as after a change of network. */
  fallSilent() {
    this.#sockets.forEach((socket) => socket.unpipe().removeAllListeners("data").unref().resume());
  }
}

/** @import { AddressInfo, Socket } from "node:net" */
import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A proxy on loopback that passes on only what is asked for under /cards/. */
export class PathProxy {
  /** The table's port. */
  target = 0;
  /** Both ends of each WebSocket. @type {Socket[]} */
  #sockets = [];
  #server = createServer((near) => {
    const far = connect(this.target, "127.0.0.1");
    near.on("data", (bytes) => {
      if (String(bytes).startsWith("GET /cards/socket")) {
        this.#sockets.push(near, far);
      }
      return /^GET \/(?!cards\/)/.test(String(bytes)) ? near.destroy() : far.write(bytes);
    });
    far.pipe(near);
    near.on("error", () => far.destroy()).on("end", () => far.end());
    far.on("error", () => near.destroy());
  });

  /** Returns the table's address through it. */
  async listen() {
    await once(this.#server.listen(0, "127.0.0.1").unref(), "listening");
    return `http://127.0.0.1:${/** @type {AddressInfo} */ (this.#server.address()).port}/cards/`;
  }

  /** The WebSockets stay open and carry nothing more, as after a change of network. */
  fallSilent() {
    this.#sockets.forEach((socket) => socket.unpipe().removeAllListeners("data").unref().resume());
  }
}

/** @import { Message } from "../types/wire.js" */

const QUIET_MILLIS = 5000;
const REPLY_MILLIS = 5000;
const FIRST_RETRY_MILLIS = 200;
const LAST_RETRY_MILLIS = 3000;

/** A socket to the table that opens again whenever it closes or falls silent. */
export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #retry = FIRST_RETRY_MILLIS;
  #wanted = false;
  #listener;

  /** @param {{opened(): void, received(message: Message): void, lost(): void}} listener */
  constructor(listener) {
    this.#listener = listener;
    // After a sleep or on another network, a socket can look open and be dead.
    addEventListener("online", () => this.#check());
    addEventListener("pageshow", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  open() {
    this.close();
    this.#wanted = true;
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#lose();
    socket.onmessage = (event) => {
      this.#retry = FIRST_RETRY_MILLIS;
      this.#after(QUIET_MILLIS, () => this.#check());
      this.#listener.received(JSON.parse(event.data));
    };
    this.#after(2 * REPLY_MILLIS, () => this.#lose());
  }

  close() {
    this.#wanted = false;
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  /** Returns whether it went. Nothing is kept for later, when it may mean something else.
   * @param {object} message */
  send(message) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) {
      this.#socket?.send(JSON.stringify(message));
    }
    return isOpen;
  }

  #check() {
    if (this.send({ type: "ping" })) {
      this.#after(REPLY_MILLIS, () => this.#lose());
    } else if (this.#wanted && !this.#socket) {
      this.open();
    }
  }

  #lose() {
    this.close();
    this.#wanted = true;
    this.#after(this.#retry, () => this.open());
    this.#retry = Math.min(2 * this.#retry, LAST_RETRY_MILLIS);
    this.#listener.lost();
  }

  /** @param {number} millis @param {() => void} task */
  #after(millis, task) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, millis);
  }
}

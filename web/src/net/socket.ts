import { SocketPath, Version, type Message, type Refusal, type Request } from "../protocol.gen";
import { openSession } from "./session";

/** The session, the socket and the welcome together may take this long. */
const OPEN_MS = 10_000;
/** After this much silence the hall is pinged... */
const QUIET_MS = 10_000;
/** ...and if it does not answer in this time, the link is dead though the browser has not noticed. */
const ANSWER_MS = 5_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5_000;
/** One socket that fails to open may be a restart. This many in a row, with HTTP working, are not. */
const BLOCKED_AFTER = 3;

export interface SocketListener {
  onMessage: (message: Message) => void;
  /** The hall has welcomed a new socket. */
  onUp: () => void;
  /** The link is lost, or a try at it has failed, with the cause if that is known. */
  onDown: (cause: Refusal | null) => void;
}

/** The tab's one socket. It reconnects by itself for as long as the page is open. */
export class HallSocket {
  #listener: SocketListener;
  #attempt: AbortController | null = null;
  #socket: WebSocket | null = null;
  /** Whichever wait is running: to open, to ping, for an answer or to retry. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  #up = false;
  #pinged = false;
  #heardAt = 0;
  #failures = 0;
  #unopened = 0;
  #cause: Refusal | null = null;

  constructor(listener: SocketListener) {
    this.#listener = listener;
  }

  get up(): boolean {
    return this.#up;
  }

  /** Connects at once if the link is down, and checks it if it seems up. */
  wake(): void {
    // Date.now, unlike timers, goes on while a phone sleeps.
    if (this.#up && Date.now() - this.#heardAt > QUIET_MS + ANSWER_MS) this.#drop();
    if (this.#up) this.#ping();
    else if (!this.#attempt) void this.#connect();
  }

  send(request: Request): void {
    // A socket is closing for a while before it says so, and the browser logs an error for what is sent then.
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request));
  }

  async #connect(): Promise<void> {
    const { signal } = (this.#attempt = new AbortController());
    this.#wait(OPEN_MS, () => this.#drop());
    const refusal = await openSession(signal).catch(() => undefined);
    if (signal.aborted) return;
    if (refusal !== null) {
      this.#unopened = 0;
      this.#cause = refusal ?? null;
      return this.#drop();
    }

    this.#unopened++;
    const socket = (this.#socket = new WebSocket(location.origin.replace(/^http/, "ws") + SocketPath));
    const greet = () => {
      this.#unopened = 0;
      this.send({ id: "hello", hello: { version: Version, deltas: true } });
    };
    socket.addEventListener("open", greet, { signal });
    socket.addEventListener("message", (event) => this.#receive(JSON.parse(event.data)), { signal });
    socket.addEventListener("close", () => this.#drop(), { signal });
  }

  #receive(message: Message): void {
    this.#heardAt = Date.now();
    this.#pinged = false;
    if (message.bye) this.#cause = message.bye;
    if (message.reply?.id === "hello") this.#cause = message.reply.refusal ?? null;
    if (message.welcome) this.#up = true;
    if (this.#up) this.#wait(QUIET_MS, () => this.#ping());
    // Only a link that lasts earns a quick retry, or a hall that drops us at once would be hammered.
    if (message.reply?.id === "ping") this.#failures = 0;
    this.#listener.onMessage(message);
    if (message.welcome) this.#listener.onUp();
  }

  #ping(): void {
    if (this.#pinged) return;
    this.#pinged = true;
    this.send({ id: "ping", ping: {} });
    this.#wait(ANSWER_MS, () => this.#drop());
  }

  #drop(): void {
    const cause = this.#unopened >= BLOCKED_AFTER ? { code: "socket-blocked" } : this.#cause;
    this.#attempt?.abort();
    this.#socket?.close();
    this.#attempt = this.#socket = this.#cause = null;
    this.#up = this.#pinged = false;
    // The jitter spreads a whole hall's return after a restart.
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#wait(delay * (0.5 + Math.random() / 2), () => void this.#connect());
    this.#listener.onDown(cause);
  }

  #wait(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}

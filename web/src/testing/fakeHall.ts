import { vi } from "vitest";

/** Stands in for `fetch` and `WebSocket`, on a fake clock. The test plays the hall's part. */
export function fakeHall() {
  const sockets = [];
  const hall = {
    /** "up", "down", or "proxied": HTTP works and sockets do not. */
    state: "up",
    build: "1",
    tries: 0,
    get socket() {
      return sockets.at(-1);
    },
    /** The requests of a kind that the newest socket has carried. */
    asked: (kind) => hall.socket.sent.filter((request) => kind in request),
    async say(...messages) {
      for (const message of messages) {
        hall.socket.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) }));
      }
      await vi.advanceTimersByTimeAsync(0);
    },
    answer: (kind, reply = {}) => hall.say({ reply: { id: hall.asked(kind).at(-1).id, ...reply } }),
    hangUp: () => hall.socket.dispatchEvent(new Event("close")),
  };

  class FakeSocket extends EventTarget {
    static OPEN = 1;
    readyState = FakeSocket.OPEN;
    sent = [];

    constructor() {
      super();
      sockets.push(this);
      queueMicrotask(() => this.dispatchEvent(new Event(hall.state === "up" ? "open" : "close")));
    }

    send(text) {
      const request = JSON.parse(text);
      this.sent.push(request);
      const welcome = {
        version: 1,
        build: hall.build,
        player: { id: "me", name: "José", named: true },
        games: [],
      };
      if (request.hello) queueMicrotask(() => hall.say({ welcome }, { reply: { id: request.id } }));
    }

    close() {}
  }

  vi.useFakeTimers();
  vi.stubGlobal("location", new URL("http://hall.test"));
  vi.stubGlobal("document", { documentElement: { lang: "en" } });
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("fetch", async () => {
    hall.tries++;
    if (hall.state === "down") throw new TypeError("Failed to fetch");
    return { ok: true, json: async () => ({}) };
  });
  return hall;
}

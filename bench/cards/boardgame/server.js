// node server.js PORT plain|delta: boardgame.io's own server, with its default store, which is in memory.
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { hearts } from "./hearts.js";

const [port, mode] = process.argv.slice(2);
const server = Server({ games: [hearts(mode === "delta")], origins: [Origins.LOCALHOST] });
await server.run({ port: { host: "127.0.0.1", port: Number(port) } });

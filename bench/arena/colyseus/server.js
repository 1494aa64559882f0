// Arena on Colyseus: node server.js PORT positions|events
import { createServer } from "node:http";
import { Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { arenaRoom } from "./room.js";
import { counts } from "./world.js";

const [port, bullets] = process.argv.slice(2);

// Colyseus takes the requests for matchmaking, and leaves the rest to this.
const http = createServer((_request, response) => response.end(JSON.stringify(counts)));
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("arena", arenaRoom(bullets)).filterBy(["number"]);
await server.listen(Number(port), "127.0.0.1");

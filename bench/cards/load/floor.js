// Bare sockets. The game is played here, and the server only sends what a hall once sent.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { hearts } from "../boardgame/hearts.js";

const game = hearts();
/** What a client's WebSocket frame adds to a request. */
const HEADER = "......";
const [{ request }] = JSON.parse(readFileSync(process.argv.at(-1)));

export async function open(url, seed, seen) {
  const { hostname, port } = new URL(url);
  const sockets = [];
  for (const seat of [0, 1, 2, 3]) {
    sockets.push(connect({ host: hostname, port, noDelay: true }).on("data", seen));
    sockets[seat].write(`${seed} ${seat}\n`);
    await once(sockets[seat], "data");
  }
  const G = game.setup({}, { seed });
  return {
    view: (playerID) => game.playerView({ G, playerID }),
    play(playerID, card) {
      game.moves.play.move({ G, playerID }, card);
      sockets[playerID].write(HEADER + request);
    },
  };
}

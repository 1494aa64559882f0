// boardgame.io's own clients, which join through its lobby and talk over WebSockets alone.
import { Client, LobbyClient } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { hearts } from "../boardgame/hearts.js";

// A client takes whole states and patches alike.
const game = hearts();

export async function open(server, seed, seen) {
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 4, setupData: { seed } });
  const clients = [];
  for (const playerID of ["0", "1", "2", "3"]) {
    const { playerCredentials } = await lobby.joinMatch(game.name, matchID, {
      playerID,
      playerName: playerID,
    });
    const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
    const client = Client({
      game,
      multiplayer,
      matchID,
      playerID,
      credentials: playerCredentials,
      debug: false,
    });
    let shown;
    client.subscribe((state) => {
      if (!state || state._stateID === shown) return;
      shown = state._stateID;
      seen();
    });
    client.start();
    clients.push(client);
  }
  return { view: (seat) => clients[seat].getState().G, play: (seat, card) => clients[seat].moves.play(card) };
}

import { act, render } from "@testing-library/react";
import { Provider } from "react-redux";
import { onTestFinished, vi } from "vitest";
import { navigate } from "wouter/use-browser-location";
import { App } from "../app/App";
import { client } from "../hall/client";
import { welcomed } from "../store/hall";

const games = ["evolution", "puzzle"].map((key) => ({ key, minSeats: 2, maxSeats: 4 }));

export const welcome = (id = "me") =>
  welcomed({ version: 1, build: "1", player: { id, name: "José", named: true }, games, realtime: ["arena"] });

export const hear = (...actions) =>
  act(async () => actions.forEach((action) => client.store.dispatch(action)));

export const goTo = (path) => act(async () => navigate(path));

/**
 * Draws the whole client at a path, for a player who has been welcomed. Each route, such as "GET /api/account",
 * is a function of the request's body. One that throws stands for a lost link.
 */
export async function visit(path, routes = {}) {
  vi.stubGlobal("fetch", async (address, { method, body }) =>
    Response.json(await routes[`${method} ${address}`](body && JSON.parse(body))),
  );
  onTestFinished(() => {
    vi.unstubAllGlobals();
    vi.restoreAllMocks();
  });
  await goTo(path);
  await hear(welcome());
  await act(async () =>
    render(
      <Provider store={client.store}>
        <App />
      </Provider>,
    ),
  );
}

/** Holds back the answers to one kind of request on the socket, until the function returned is called. */
export function holdBack(kind, others = {}) {
  let answer;
  const held = new Promise((resolve) => (answer = resolve));
  vi.spyOn(client, "request").mockImplementation(async (body) => (kind in body ? held : others));
  return (reply) => act(async () => answer(reply));
}

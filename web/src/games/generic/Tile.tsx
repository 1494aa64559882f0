import { useTranslation } from "react-i18next";
import { textOf } from "../../hall/gameNames";
import { GameTile } from "../../lobby/GameTile";
import type { Game } from "../../protocol.gen";
import picture from "./tile.svg";

/** The lobby's tile for a game that this client was not built with. */
export default function Tile({ game }: { game: Game }) {
  const { t, i18n } = useTranslation("generic");
  const { key, minSeats, maxSeats, page } = game;
  const facts = t("facts", { count: maxSeats, range: [...new Set([minSeats, maxSeats])].join("–") });
  return (
    <GameTile
      game={{ key, picture: page?.picture ?? picture, links: [] }}
      facts={facts}
      tagline={textOf(game, i18n.language)?.summary ?? ""}
    />
  );
}

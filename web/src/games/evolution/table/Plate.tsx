import { memo } from "react";
import { Glyph } from "../art";
import { useWords } from "../words";
import styles from "./Board.module.css";
import { Count } from "./Tokens";

export type SeatState = "awaited" | "out" | "resigned" | "winner";

interface PlateProps {
  seat: number;
  score: number;
  handSize: number;
  discard: number;
  first: boolean;
  bot: boolean;
  online: boolean;
  state: SeatState | undefined;
}

const glyphs = { awaited: "clock", out: "fed", resigned: "off", winner: "winner" } as const;

/** Who sits here, and how they stand. */
export const Plate = memo(function Plate({
  seat,
  score,
  handSize,
  discard,
  first,
  bot,
  online,
  state,
}: PlateProps) {
  const { t, player, whyOut } = useWords();
  const away = !online && !bot;
  const badge = away && state !== "resigned" && state !== "winner" ? "hidden" : state && glyphs[state];
  const facts = [
    player(seat),
    bot && t("seat.bot"),
    away && t("seat.away"),
    state && t(`seat.${state}`, { context: whyOut(seat) }),
    t("seat.score", { count: score }),
    t("seat.hand", { count: handSize }),
    t("seat.discard", { count: discard }),
    first && t("seat.first"),
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <div
      className={styles.plate}
      role="img"
      aria-label={facts}
      title={facts}
      data-plate={seat}
      data-read="players"
    >
      <span className={styles.who}>
        {badge && (
          <span className={styles.badge}>
            <Glyph name={badge} />
          </span>
        )}
        <bdi className={styles.player} data-may-shorten>
          {player(seat)}
        </bdi>
      </span>
      <span className={styles.facts} data-facts>
        <Count glyph="score" count={score} />
        <Count glyph="hand" count={handSize} />
        {discard > 0 && <Count glyph="discard" count={discard} className={styles.discard} />}
        {first && <Glyph name="die-1" />}
        {bot && !first && <Glyph name="bot" />}
      </span>
      {(away || state === "resigned" || state === "out") && (
        <span className={styles.note}>
          {t(state === "resigned" || !away ? `seat.${state}` : "seat.away", { context: whyOut(seat) })}
        </span>
      )}
    </div>
  );
});

import { startTransition, useOptimistic, useState } from "react";
import { useMe } from "../../hall/api";
import { client } from "../../hall/client";
import { useGameNames } from "../../hall/gameNames";
import { NameDialog } from "../../hall/NameDialog";
import { attempt } from "../../hall/refusals";
import type { Game, Room, Seat } from "../../protocol.gen";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { useRoomTexts } from "../texts";
import { GuestMenu } from "./GuestMenu";
import styles from "./Seats.module.css";

function PersonSeat({ room, seat }: { room: Room; seat: Seat }) {
  const { t } = useRoomTexts();
  const me = useMe();
  const mine = seat.player === me?.id;
  const [naming, setNaming] = useState(false);
  const notes = [
    mine && t("rooms:seat.you"),
    seat.player === room.host && !room.quick && t("rooms:seat.host"),
    seat.ready && room.quick && t("rooms:quick.takesBots"),
    room.readyCheck &&
      seat.player !== room.host &&
      (seat.ready ? `✓ ${t("rooms:ready.yes")}` : t("rooms:ready.no")),
    !seat.online && t("rooms:seat.away"),
  ];
  return (
    <>
      <span className={styles.who}>
        <bdi>{seat.name}</bdi>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </span>
      {mine && (
        <Button
          variant={me?.named ? "quiet" : "secondary"}
          className={styles.toggle}
          icon="edit"
          aria-label={t("name.title")}
          onClick={() => setNaming(true)}
        >
          {!me?.named && t("rooms:seat.name")}
        </Button>
      )}
      {!mine && room.host === me?.id && !room.quick && <GuestMenu room={room.id} seat={seat} />}
      {naming && <NameDialog onClose={() => setNaming(false)} />}
    </>
  );
}

/** A bot's seat or an empty one: one component, so that its button keeps the focus as a bot comes and goes. */
function OtherSeat({
  room,
  info,
  seat: known,
  index,
}: {
  room: Room;
  info: Game;
  seat: Seat;
  index: number;
}) {
  // A change of level empties the seat for a moment, which would take the focus from its list.
  const [seat, show] = useOptimistic(known);
  const { t } = useRoomTexts();
  const { botLevel } = useGameNames();
  const me = useMe()?.id;
  const place = { room: room.id, seat: index };
  const number = index + 1;
  const seatsBots = room.host === me && !room.quick;
  const mayMoveHere = !seat.bot && !room.shuffle && room.seats.some(({ player }) => player === me);

  const changeLevel = (bot: string) =>
    startTransition(async () => {
      show({ ...seat, bot });
      // Sent together, as the hall takes them in order. If the first is refused, so is the second.
      void client.request({ removeBot: place });
      await attempt({ addBot: { ...place, bot } });
    });

  return (
    <>
      <span className={styles.who}>
        {seat.bot ? <bdi>{seat.name}</bdi> : <span>{t("rooms:seat.empty")}</span>}
        {seat.bot && !seatsBots && (
          <small>{t("rooms:seat.bot", { level: botLevel(room.game, seat.bot) })}</small>
        )}
      </span>
      {seat.bot && seatsBots && (
        <Select
          aria-label={t("rooms:seat.level", { number })}
          value={seat.bot}
          onChange={({ target }) => changeLevel(target.value)}
        >
          {info.bots.map((bot) => (
            <option key={bot} value={bot}>
              {botLevel(room.game, bot)}
            </option>
          ))}
        </Select>
      )}
      {mayMoveHere && <Button onClick={() => attempt({ sit: place })}>{t("rooms:seat.move")}</Button>}
      {seatsBots && (
        <Button
          variant={seat.bot ? "quiet" : "secondary"}
          className={styles.toggle}
          icon={seat.bot ? "close" : "plus"}
          aria-label={t(seat.bot ? "rooms:seat.removeBot" : "rooms:seat.addBot", { number })}
          onClick={() => attempt(seat.bot ? { removeBot: place } : { addBot: place })}
        >
          {!seat.bot && t("rooms:seat.add")}
        </Button>
      )}
    </>
  );
}

export function Seats({ room, info }: { room: Room; info: Game }) {
  const { t } = useRoomTexts();
  const names = room.seats.flatMap(({ name }) => name ?? []).join(", ");
  return (
    <section aria-label={t("rooms:room.seats")}>
      <ol className={styles.table}>
        {room.seats.map((seat, index) => (
          <li key={index} className={seat.name ? styles.taken : styles.empty}>
            <Avatar name={seat.name} bot={Boolean(seat.bot)} seat={index} size={40} />
            {seat.player ? (
              <PersonSeat room={room} seat={seat} />
            ) : (
              <OtherSeat room={room} info={info} seat={seat} index={index} />
            )}
          </li>
        ))}
      </ol>
      <p className="visually-hidden" role="status">
        {t("rooms:room.seated", { names })}
      </p>
    </section>
  );
}

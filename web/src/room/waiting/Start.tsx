import type { MouseEvent } from "react";
import { attempt } from "../../hall/refusals";
import type { Room, Seat } from "../../protocol.gen";
import { Button } from "../../ui/Button";
import { toast } from "../../ui/toast";
import { useRoomTexts } from "../texts";
import { leaveField, showWrongField } from "../typedSettings";
import { allSaved } from "./useSettings";

export const emptySeats = (room: Room) => room.seats.filter((seat) => !seat.player && !seat.bot).length;

interface StartProps {
  room: Room;
  /** The viewer's. */
  seat: Seat;
}

const toggleReady = ({ room, seat }: StartProps) => attempt({ ready: { room: room.id, ready: !seat.ready } });

function HostStart({ room }: StartProps) {
  const { t, namesOf } = useRoomTexts();
  const empty = emptySeats(room);
  const unready = room.seats.filter(
    ({ player, ready }) => room.readyCheck && player && player !== room.host && !ready,
  );
  const withBots = room.seats.some(({ player }) => !player);
  const seating = empty === 0 ? t("rooms:room.ready") : t("rooms:room.botsFill", { count: empty });

  async function start({ detail: clicks }: MouseEvent) {
    // On a phone it may appear under the second half of a double tap on "Play with friends".
    if (clicks > 1) return;
    leaveField();
    const saved = await allSaved(room.id);
    const wrong = showWrongField();
    if (wrong || !saved) toast(t(wrong ? "rooms:room.mendFirst" : "rooms:room.notSaved"), "error");
    else await attempt({ start: { room: room.id } }, room.game);
  }

  return (
    <>
      <p>
        {unready.length > 0 ? t("rooms:ready.waiting", { names: namesOf(unready) }) : seating}
        {room.rated && withBots && ` ${t("rooms:unrated")}`}
      </p>
      <Button variant="primary" size="large" icon="play" disabled={unready.length > 0} onClick={start}>
        {t("rooms:room.start")}
      </Button>
    </>
  );
}

function GuestStart(props: StartProps) {
  const { room, seat } = props;
  const { t } = useRoomTexts();
  const name = room.seats.find(({ player }) => player === room.host)?.name;
  const asked = room.readyCheck && !seat.ready;
  return (
    <>
      <p role="status">{asked ? t("rooms:ready.ask", { name }) : t("rooms:room.waiting", { name })}</p>
      {room.readyCheck && (
        <Button
          variant={asked ? "primary" : "secondary"}
          size="large"
          icon={asked ? "check" : undefined}
          onClick={() => toggleReady(props)}
        >
          {asked ? t("rooms:ready.say") : t("rooms:ready.unsay")}
        </Button>
      )}
    </>
  );
}

function QuickStart(props: StartProps) {
  const { room, seat } = props;
  const { t } = useRoomTexts();
  const count = emptySeats(room);
  if (count === 0) return <p role="status">{t("rooms:quick.starting")}</p>;
  return (
    <>
      <p role="status">{seat.ready ? t("rooms:quick.botsAsked") : t("rooms:quick.looking", { count })}</p>
      <Button size="large" icon={seat.ready ? "people" : "bot"} onClick={() => toggleReady(props)}>
        {seat.ready ? t("rooms:quick.noBots") : t("rooms:quick.bots")}
      </Button>
    </>
  );
}

/** What the start waits for, and a seated player's part in it. */
export function Start(props: StartProps) {
  if (props.room.quick) return <QuickStart {...props} />;
  return props.seat.player === props.room.host ? <HostStart {...props} /> : <GuestStart {...props} />;
}

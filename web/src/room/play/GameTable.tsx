import { use, useEffect, useLayoutEffect, useMemo, useRef } from "react";
import { loadGame } from "../../games/registry";
import { client } from "../../hall/client";
import { attempt } from "../../hall/refusals";
import type { Room } from "../../protocol.gen";
import { useStored } from "../../store";
import { Loading } from "../../ui/Spinner";
import { toast } from "../../ui/toast";
import { useLive } from "../live";
import { useRoomTexts } from "../texts";
import { usePlayers } from "./usePlayers";

const NO_MOVES: string[] = [];

/** Functions that never change, and answer the decision that is on the screen when they are called. */
function useMoves(room: string, decision: number) {
  const shown = useRef(decision);
  useLayoutEffect(() => void (shown.current = decision), [decision]);
  return useMemo(() => {
    const ask = (kind: "move" | "explain") => async (move: string) =>
      (await client.request({ [kind]: { room, decision: shown.current, move } })).refusal ?? null;
    return {
      play: ask("move"),
      explain: ask("explain"),
      undo: () => void attempt({ undo: { room, decision: shown.current } }),
      preview: async (plan: unknown) => {
        const reply = await client.request({ previewPlan: { room, decision: shown.current, plan } });
        return { preview: reply.preview, refusal: reply.refusal ?? null };
      },
      save: async (plan: unknown) => {
        // It must not wait for the link: the player could discard the draft meanwhile, and have it played anyway.
        if (!client.store.getState().room.synced) return { code: "link-lost" };
        return (await client.request({ plan: { room, decision: shown.current, plan } })).refusal ?? null;
      },
    };
  }, [room]);
}

/** Explains why the table has just gone backwards. */
function useUndoNotice({ seats }: Room) {
  const { t } = useRoomTexts();
  const undone = useStored(({ room }) => room.undone);
  const mySeat = useStored(({ room }) => room.position?.seat);
  const told = useRef(undone);
  useEffect(() => {
    if (!undone || undone === told.current) return;
    told.current = undone;
    if (undone.seat !== mySeat) toast(t("rooms:play.undone", { name: seats[undone.seat]?.name }));
  }, [undone, mySeat, seats, t]);
}

/** Hands the room's position to its game's table. */
export function GameTable({ room }: { room: Room }) {
  const module = use(loadGame(room.game));
  const position = useStored((state) => state.room.position);
  const log = useStored((state) => state.room.log);
  const live = useLive();
  const { play, explain, undo, preview, save } = useMoves(room.id, position?.decision?.id ?? 0);
  const players = usePlayers(room);
  const own = position?.plan;
  const planning = useMemo(
    () => ({
      plan: own?.plan ?? null,
      answering: own?.answering ?? false,
      stop: own?.stop ?? null,
      preview,
      save,
    }),
    [own, preview, save],
  );
  useUndoNotice(room);

  if (!position) return <Loading />;
  const { seat } = position;
  // When a round's time is up, bots finish the game.
  const plays = room.status === "playing" && !room.timeUp && seat !== null && !room.seats[seat]?.resigned;
  return (
    <module.Table
      view={position.view}
      options={room.options}
      seat={seat}
      players={players}
      legal={live ? position.legal : NO_MOVES}
      halted={plays && (!live || room.held)}
      decision={position.decision}
      clock={live ? position.clock : null}
      noDefaults={Boolean(room.pace?.bankSeconds ?? room.pace?.noClock)}
      log={log}
      standings={position.standings}
      play={play}
      explain={explain}
      undo={live && position.canUndo ? undo : null}
      planning={plays ? planning : undefined}
    />
  );
}

import { useTranslation } from "react-i18next";
import { useFormatTime } from "../time";
import type { View } from "./race.gen";

const countPlaced = (tiles: number[]) => tiles.filter((tile, cell) => tile === cell + 1).length;

/** A finisher's time, or how many tiles the others placed. */
export function Score({ view, seat }: { view: View; seat: number }) {
  const { t } = useTranslation("puzzle");
  const formatTime = useFormatTime();
  const racer = view.racers[seat];
  if (racer?.status === "finished") return formatTime(racer.ms);
  return t("race.placed", { placed: countPlaced(racer?.tiles ?? []), of: view.width * view.height - 1 });
}

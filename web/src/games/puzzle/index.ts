import type { GameModule } from "../contract";
import { RaceOptions } from "./race/RaceOptions";
import { RaceTable } from "./race/RaceTable";
import { Score } from "./race/Score";
import type { Event, Options, View } from "./race/race.gen";

const isDone = ({ racers }: View, seat: number) =>
  racers[seat]?.status === "finished" || racers[seat]?.status === "stopped";

export default { Table: RaceTable, Options: RaceOptions, Score, isDone } satisfies GameModule<
  View,
  Event,
  Options
>;

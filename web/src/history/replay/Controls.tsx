import type { TablePlayer } from "../../games/contract";
import { decimal } from "../../lib/format";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Field";
import { useHistoryTexts } from "../extras";
import { Glyph, type GlyphName } from "./Glyph";
import styles from "./Replay.module.css";
import type { Playback } from "./usePlayback";

const SPEEDS = [0.5, 1, 2, 4, 8];

function Key({ name, keys, onClick }: { name: GlyphName; keys: string; onClick: () => void }) {
  const label = useHistoryTexts().t(`replay.${name}`);
  return (
    <Button
      variant={keys === "Space" ? "primary" : "quiet"}
      className={styles.key}
      aria-label={label}
      aria-keyshortcuts={keys}
      title={`${label} (${keys.replace("ArrowLeft", "←").replace("ArrowRight", "→")})`}
      onClick={onClick}
    >
      <Glyph name={name} />
    </Button>
  );
}

export function Controls({ playback, players }: { playback: Playback; players: TablePlayer[] }) {
  const { t, i18n } = useHistoryTexts();
  const { place, steps, playing, speed, seek } = playback;
  return (
    <div className={styles.controls} role="group" aria-label={t("replay.controls")}>
      <div className={styles.keys}>
        <Key name="first" keys="Home" onClick={() => seek(0)} />
        <Key name="previous" keys="ArrowLeft" onClick={() => seek(place.step - 1)} />
        <Key name={playing ? "pause" : "play"} keys="Space" onClick={playback.toggle} />
        <Key name="next" keys="ArrowRight" onClick={() => seek(place.step + 1)} />
        <Key name="last" keys="End" onClick={() => seek(steps)} />
      </div>
      <div className={styles.scrub}>
        <input
          type="range"
          max={steps}
          value={place.step}
          aria-label={t("chart.move")}
          aria-valuetext={t("replay.step", { step: place.step, steps })}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <span aria-hidden="true" style={{ minWidth: `${2 * String(steps).length + 2}ch` }}>
          {place.step} / {steps}
        </span>
      </div>
      <Select
        className={styles.speed}
        aria-label={t("replay.speed")}
        value={speed}
        onChange={({ target }) => playback.setSpeed(Number(target.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {decimal(each, i18n.language)}×
          </option>
        ))}
      </Select>
      <Select
        className={styles.seat}
        aria-label={t("replay.seat")}
        value={place.seat ?? ""}
        onChange={({ target }) => playback.sit(target.value ? Number(target.value) : null)}
      >
        <option value="">{t("replay.spectator")}</option>
        {players.map(({ name }, seat) => (
          <option key={seat} value={seat}>
            {name}
          </option>
        ))}
      </Select>
    </div>
  );
}

import { useSearchParams } from "wouter";
import { useTitle } from "../../../hall/api";
import { Pending } from "../../../hall/Pending";
import { LinkButton } from "../../../ui/Button";
import { SelectField } from "../../../ui/Field";
import { Note, Panel } from "../../../ui/Panel";
import { exercisePath, filterIn, NAMESPACE, useAsked } from "./api";
import styles from "./ExercisesPage.module.css";
import type { Filter, Overview } from "./messages.gen";
import { OpenFile } from "./OpenFile";
import { useTexts } from "./texts";

/** Today's exercise leads the page until it is done, and then the next one does. */
const MAIN_ACTION = { variant: "primary", size: "large", icon: "play" } as const;

function Figures({ overview: { progress } }: { overview: Overview }) {
  const { t } = useTexts();
  return (
    <dl className={styles.figures}>
      {(["rating", "streak", "bestStreak", "solved"] as const).map((key) => (
        <div key={key}>
          <dt>{t(`figures.${key}`)}</dt>
          <dd>{progress[key]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Daily({ overview: { daily, dailyResult, progress } }: { overview: Overview }) {
  const { t, goal, facts } = useTexts();
  return (
    <Panel title={t("daily.title")}>
      <p>
        <b>{goal(daily)}</b>
        <br />
        {facts(daily)}
      </p>
      <LinkButton
        href={exercisePath(daily.id ?? "")}
        {...(dailyResult ? { icon: dailyResult === "solved" ? "check" : undefined } : MAIN_ACTION)}
      >
        {t("daily.open", { context: dailyResult })}
      </LinkButton>
      <Note>
        {progress.days > 0 && `${t("daily.days", { count: progress.days })} `}
        {t("daily.note")}
      </Note>
    </Panel>
  );
}

function Choice({ overview }: { overview: Overview }) {
  const { t, deck } = useTexts();
  const [query, setQuery] = useSearchParams();
  const filter = filterIn(query.toString());
  const { next, tried, total } = overview;

  const select = (field: keyof Filter, keys: string[], name: (key: string) => string) => (
    <SelectField
      label={t(`choose.${field}`)}
      value={filter[field]}
      onChange={({ target }) => setQuery({ ...filter, [field]: target.value }, { replace: true })}
    >
      <option value="">{t("choose.any")}</option>
      {keys.map((key) => (
        <option key={key} value={key}>
          {name(key)}
        </option>
      ))}
    </SelectField>
  );

  return (
    <Panel title={t("choose.title")}>
      {next && (
        <LinkButton href={exercisePath(next, query.toString())} {...(overview.dailyResult && MAIN_ACTION)}>
          {t(tried < total ? "choose.start" : "choose.repeat")}
        </LinkButton>
      )}
      <div className={styles.filters}>
        {select("deck", overview.decks, deck)}
        {select("theme", overview.themes, (key) => t(`themes.${key}`))}
        {select("level", overview.levels, (key) => t(`levels.${key}`))}
      </div>
      <Note>{next ? t("choose.tried", { tried, total }) : t("choose.none")}</Note>
    </Panel>
  );
}

export default function ExercisesPage() {
  const { t } = useTexts();
  const [query] = useSearchParams();
  const asked = useAsked("exercises", { filter: filterIn(query.toString()) });
  const overview = asked.value;
  useTitle(t("title"));

  return (
    <div className={styles.page}>
      <h1>{t("title")}</h1>
      <p>{t("intro")}</p>
      <Pending asked={asked} game={NAMESPACE} />
      {overview && (
        <>
          <Figures overview={overview} />
          <div className={styles.panels}>
            {!overview.dailyResult && <Daily overview={overview} />}
            <Choice overview={overview} />
            {overview.dailyResult && <Daily overview={overview} />}
          </div>
          <Panel title={t("own.title")}>
            <p>{t("own.text")}</p>
            <OpenFile />
          </Panel>
        </>
      )}
    </div>
  );
}

import { useDeferredValue, useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../../../ui/Button";
import { Field, Segmented, SelectField } from "../../../ui/Field";
import { Creature } from "../art";
import { decks as allDecks } from "../catalog.gen";
import { Cards, findCards } from "./Cards";
import { DeckList } from "./DeckList";
import styles from "./Reference.module.css";
import { findChapters, Rules } from "./Rules";
import { NAMESPACES, useSearch } from "./search";

interface ReferenceProps {
  /** The decks of a game under way. The reference opens narrowed to them. */
  decks?: readonly string[];
}

const deckKeys = allDecks.map(({ key }) => key);
const ALL = "all";
const THIS_GAME = "game";
const PARTS = ["rules", "cards"] as const;

/** The players' rules and every card, for a page or a dialog. Its headings start at level 2. */
export function Reference({ decks: gameDecks }: ReferenceProps) {
  const { t } = useTranslation(NAMESPACES);
  const [query, setQuery] = useState("");
  const [filter, setFilter] = useState(gameDecks ? THIS_GAME : ALL);
  const [part, setPart] = useState<(typeof PARTS)[number]>("rules");
  const search = useSearch(useDeferredValue(query));

  const oneDeck = allDecks.find(({ key }) => key === filter);
  const decks = oneDeck ? [filter] : filter === THIS_GAME && gameDecks ? gameDecks : deckKeys;
  const cards = findCards(decks, search, t);
  const chapters = findChapters(decks, search);
  const found =
    cards.flatMap(({ entries }) => entries).length +
    chapters.flatMap(({ points, houseRulings }) => [...points, ...houseRulings]).length;

  return (
    <div className={styles.reference}>
      <div className={styles.tools} role="search">
        <Field
          type="search"
          label={t("search")}
          placeholder={t("searchHint")}
          maxLength={100}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <SelectField label={t("deck")} value={filter} onChange={(event) => setFilter(event.target.value)}>
          <option value={ALL}>{t("allDecks")}</option>
          {gameDecks && <option value={THIS_GAME}>{t("thisGame")}</option>}
          {deckKeys.map((deck) => (
            <option key={deck} value={deck}>
              {t(`evolution-cards:decks.${deck}.name`)}
            </option>
          ))}
        </SelectField>
        {!search.active && (
          <Segmented
            label={t("show")}
            value={part}
            choices={PARTS.map((value) => ({ value, label: t(`parts.${value}`) }))}
            onChange={setPart}
          />
        )}
        <p role="status" className={search.active ? styles.found : "visually-hidden"}>
          {search.active && t("found", { count: found })}
        </p>
      </div>

      {found === 0 && (
        <div className={styles.nothing}>
          <Creature traits={["sharp-vision"]} seed={1} mood="hiding" />
          <p>{t("nothing", { query })}</p>
          <Button
            onClick={() => {
              setQuery("");
              setFilter(ALL);
            }}
          >
            {t("reset")}
          </Button>
        </div>
      )}
      {(search.active || part === "cards") && <Cards groups={cards} />}
      {!search.active && part === "cards" && oneDeck && <DeckList deck={oneDeck} />}
      {(search.active || part === "rules") && <Rules chapters={chapters} whole={!search.active} />}

      <p className={styles.notice}>{t("unofficial")}</p>
    </div>
  );
}

import type { Animal, Plant, Trait } from "../view.gen";
import type { Words } from "../words";
import { statesOf } from "./look";

const fatOf = ({ traits }: Animal) => traits.filter(({ full }) => full).length;

export function describeFood(animal: Animal, { t }: Words): string {
  const fat = fatOf(animal);
  const food = t(animal.fed ? "animal.fed" : "animal.hungry", { food: animal.food, need: animal.need });
  return fat ? `${food}, ${t("animal.fat", { count: fat })}` : food;
}

export const describeStates = (trait: Trait, { t }: Words) =>
  statesOf(trait).map((state) => t(`state.${state}`));

/** All that a tile shows, for those who cannot see it. */
export function describeAnimal(animal: Animal, seat: number, words: Words): string {
  return [
    words.piece({ id: animal.id, seat }),
    animal.territory && words.land(animal.territory),
    describeFood(animal, words),
    ...(animal.marks ?? []).map((mark) => words.card(`marks.${mark}.name`)),
    ...animal.traits.map((trait) => describeTrait(trait, words)),
  ]
    .filter(Boolean)
    .join("; ");
}

export function describePlant(plant: Plant, words: Words): string {
  return [
    words.piece({ id: plant.id, plant: plant.kind }),
    ...plantFacts(plant, words),
    ...plant.traits.map((trait) => describeTrait(trait, words)),
  ].join("; ");
}

export function plantFacts(plant: Plant, { t, card }: Words): string[] {
  return [
    t("plant.food", { food: plant.food, max: plant.max }),
    plant.covers > 0 && t("plant.covers", { count: plant.covers }),
    plant.poisoned && card("marks.poisoned.name"),
    plant.spent && t("plant.spent"),
  ].filter((fact) => typeof fact === "string");
}

function describeTrait(trait: Trait, words: Words): string {
  const partner = trait.partner ? [words.tag(trait.partner)] : [];
  return [words.trait(trait.key), ...partner, ...describeStates(trait, words)].join(" ");
}

export { Backdrop, type Landscape } from "./Backdrop";
export type { Mood } from "./creature/anatomy";
export { Creature } from "./creature/Creature";
export { traitFamily } from "./families";
export { Glyph, PlantIcon, TraitIcon } from "./icons";
export type { GlyphName } from "./icons/glyphs";
export { PlantArt } from "./plant/PlantArt";

import { Strokes } from "../../ui/Icon";

// Kept apart from the hall's icons, which are in the lobby's first load.
const paths = {
  first: "M6 5v14M18 6l-8 6 8 6z",
  previous: "M15 6l-6 6 6 6",
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  next: "M9 6l6 6-6 6",
  last: "M18 5v14M6 6l8 6-8 6z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
};

export type GlyphName = keyof typeof paths;

export const Glyph = ({ name }: { name: GlyphName }) => <Strokes path={paths[name]} />;

// Tests run in Node. One that draws starts with `// @vitest-environment jsdom`, and gets English texts.
import { afterEach } from "vitest";

if (typeof document !== "undefined") {
  const { cleanup } = await import("@testing-library/react");
  const { startI18n } = await import("../i18n");
  const { namespaces } = await import("../i18n/bundles");
  await startI18n(namespaces);
  afterEach(cleanup);

  // What jsdom lacks.
  window.matchMedia = (media) => Object.assign(new EventTarget(), { media, matches: false });
  window.ResizeObserver = class {
    observe() {}
    disconnect() {}
  };
  window.isSecureContext = false;
  HTMLDialogElement.prototype.showModal = function () {
    this.open = true;
  };
  HTMLDialogElement.prototype.close = function () {
    this.open = false;
  };
}

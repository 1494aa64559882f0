/** Has the browser save a file. Unlike a link to a route, it cannot save a refusal under the file's name. */
export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

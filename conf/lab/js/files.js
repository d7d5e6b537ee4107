// Files to and from the reader's device.
import { make } from "./dom.js";

/** @type {(name: string, content: BlobPart, type: string) => void} */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Hear of each file that is chosen.
 * @param {HTMLInputElement} chooser
 * @param {number} mostBytes that Python takes. One more is read, so that it can refuse the file.
 * @param {(bytes: Uint8Array, name: string) => unknown} use
 * @param {(fault: string) => void} refuse
 */
export function onFile(chooser, mostBytes, use, refuse) {
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    await file
      .slice(0, mostBytes + 1)
      .arrayBuffer()
      .then(
        (bytes) => use(new Uint8Array(bytes), file.name),
        () => refuse("That file cannot be opened. Close it elsewhere, and try again."),
      );
    chooser.value = ""; // so that the same file can be chosen again once it is mended
  };
}

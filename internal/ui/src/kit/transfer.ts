// Handing things to the user: by the clipboard, and as files.

import { notify } from "./notice";

export async function copy(text: string, done: string, instead: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(done);
  } catch {
    prompt(instead, text); // a page that is neither local nor HTTPS has no clipboard
  }
}

export function download(name: string, content: BlobPart): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([content])), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Some words as the name of a file. */
export const fileName = (words: string): string => words.match(/[\p{L}\p{N}_]+/gu)?.join("-") ?? "kibitz";

/** Foundry enriches a message again as it draws it. A word joiner keeps a name such as "[[1d6]]" from being rolled. */
export function unlinked(text: string): string {
  return text.replace(/\[(?=\[)|@(?=\w+\[)/g, "$&\u2060");
}

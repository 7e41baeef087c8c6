/** Inserts word joiners so that a name such as "[[1d6]]" is not rolled or linked when Foundry enriches a message. */
export function unlinked(text: string): string {
  return text.replace(/\[(?=\[)|@(?=\w+\[)/g, "$&\u2060");
}

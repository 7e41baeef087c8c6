/** A rule that was broken. `code` is its translation key; `data` fills the placeholders. */
export interface Refusal {
  code: string;
  data: Record<string, string | number>;
  message: string;
}

export class RulesError extends Error {
  override readonly name = "RulesError";

  constructor(
    message: string,
    readonly code = "invalid",
    readonly data: Refusal["data"] = {},
  ) {
    super(message);
  }
}

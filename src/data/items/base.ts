import { format, html, whole, type HtmlField, type WholeField } from "../fields.ts";

export type ItemSchema = { format: WholeField; description: HtmlField };
export type CarriedSchema = { quantity: WholeField; slots: WholeField; price: WholeField };

export function itemSchema(): ItemSchema {
  return { format: format(), description: html() };
}

/** Things that weigh and cost. `slots` and `price` (in gold) are for one of them. */
export function carriedFields(): CarriedSchema {
  return { quantity: whole(1, { min: 0 }), slots: whole(1, { min: 0 }), price: whole(0, { min: 0 }) };
}

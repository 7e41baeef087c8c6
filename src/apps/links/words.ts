import { t } from "../../compat/i18n.ts";
import type { LinkRequest, TestRequest } from "./request.ts";

/** "Will save" or "Muscle check". */
export function testName({ type, what }: TestRequest): string {
  return type === "save"
    ? t("IRON.Check.Save", { name: t(`IRON.SaveKind.${what}`) })
    : t("IRON.Check.Quality", { name: t(`IRON.Quality.${what}`) });
}

export function requestWords(request: LinkRequest): string {
  if (request.type === "damage")
    return t("IRON.Link.Damage", { damage: `${request.formula} ${request.tags.join(", ")}`.trim() });
  const [name, { target }] = [testName(request), request];
  return target === undefined ? name : t("IRON.Link.Against", { name, target });
}

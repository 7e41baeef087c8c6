/** Things that tests and scripts do to one page of a table. */

/** Fixes the next dice that this page rolls. A bare number is a d6; another die is `{ faces, result }`. */
export function loadDice(page, dice) {
  return page.evaluate((loaded) => standIn.loadDice(loaded), dice);
}

/** `mixed` is a dark interface with light windows. `awkward` adds hostile defaults for bare elements. */
export function setTheme(page, theme, { awkward = false } = {}) {
  return page.evaluate((look) => standIn.setTheme(look), { theme, awkward });
}

async function painted(page, look) {
  const wasUnpainted = await page.evaluate(() => document.body.classList.replace("unpainted", "painted"));
  const seen = await look();
  if (wasUnpainted) await page.evaluate(() => document.body.classList.replace("painted", "unpainted"));
  return seen;
}

/** One line for each accessibility fault that axe finds inside the selector. */
export async function axeViolations(page, selector) {
  const { AxeBuilder } = await import("@axe-core/playwright");
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ preload: false }).include(selector);
  const { violations } = await painted(page, () => axe.analyze());
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
}

/** Saves a picture of a page or a locator, in .scratch/ unless `name` is a path to a .png. */
export async function screenshot(subject, name) {
  const path = name.endsWith(".png") ? name : `.scratch/${name}.png`;
  await painted(subject.page?.() ?? subject, () => subject.screenshot({ path, animations: "disabled" }));
  return path;
}

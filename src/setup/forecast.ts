import { ForecastWindow } from "../apps/forecast/window.ts";
import { addMonsterAction } from "../apps/monster/header-actions.ts";
import { addDirectoryTool } from "../apps/tools.ts";

// The window is kept, so that closing it loses no line-up.
let forecast: ForecastWindow | undefined;

async function open(monster?: Actor.Implementation): Promise<void> {
  await (forecast ??= new ForecastWindow()).open(monster);
}

export function register(): void {
  const button = { id: "forecast", label: "IRON.Forecast.Open", icon: "fa-solid fa-chart-column" };
  addDirectoryTool({ ...button, gmOnly: true, open: () => open() });
  addMonsterAction({ ...button, run: open });
}

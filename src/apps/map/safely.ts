const reported = new Set<string>();

/** Runs some drawing. The map only repeats the board, so a failure is logged, once for each part, and goes no further. */
export function safely(part: string, draw: () => unknown): void {
  const report = (error: unknown): void => {
    if (!reported.has(part)) console.warn(`Iron Threshold could not draw the map's ${part}.`, error);
    reported.add(part);
  };
  try {
    Promise.resolve(draw()).catch(report);
  } catch (error) {
    report(error);
  }
}

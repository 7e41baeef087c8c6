/** Prints a figure beside its target. A miss fails the run. */
export function report(figure: string, target: string, met: boolean): void {
  console.log(`${figure}; target ${target}: ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

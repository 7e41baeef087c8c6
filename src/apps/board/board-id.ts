export function boardId(combat: Combat): string {
  return `iron-board-${combat.id}`;
}

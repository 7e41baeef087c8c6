export async function openBoardFor(_actor: Actor.Implementation): Promise<void> {
  ui.sidebar.changeTab("combat", "primary");
}

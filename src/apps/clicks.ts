export function isRepeatClick(event: Event): boolean {
  return "detail" in event && Number(event.detail) > 1;
}

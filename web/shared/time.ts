/** Seconds in a day. */
export const DAY = 86_400;

/** Writes Unix seconds as 2024-01-31 23:59, in UTC. */
export function formatTime(seconds: number): string {
  return new Date(seconds * 1000).toISOString().slice(0, 16).replace("T", " ");
}

/** How far a fight has got. */
export function stageOf({ started = true, round }: { started?: boolean; round: number }): string {
  if (!started) return 'Not started';
  return round === 0 ? 'Surprise round' : `Round ${round}`;
}

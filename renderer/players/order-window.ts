/** As much of the order as fits: all of it, or the stretch from the one before the active creature, round the end. */
export function orderWindow<Entry>(order: readonly Entry[], active: number, rows: number): readonly Entry[] {
  if (order.length <= rows) return order;
  const start = Math.max(0, active - 1);
  return [...order.slice(start), ...order.slice(0, start)].slice(0, rows);
}

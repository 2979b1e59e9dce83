const copperIn: Record<string, number> = { p: 1000, g: 100, s: 10, c: 1 };
const coin =
  /(\d+(?:\.\d+)?)\s*(?:(platinum|gold|silver|copper|[pgsc]p?)s?\.?(?: (?:piece|coin)s?)?|$)[\s,]*(?:and\s+(?=\d))?/g;

/** "250", "1,200 gp", "100 gold" or "12 gp 5 sp" in copper pieces, or null if that is not what it says. */
export function readCoins(typed: string): number | null {
  const text = typed
    .trim()
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');
  if (!text || text.replace(coin, '')) return null;
  const worth = [...text.matchAll(coin)].map(
    ([, count, kind = 'g']) => Number(count) * (copperIn[kind.charAt(0)] ?? 0),
  );
  return Math.round(worth.reduce((sum, each) => sum + each));
}

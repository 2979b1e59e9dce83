import type { Display, Rectangle } from 'electron';

export type Screen = Pick<Display, 'id' | 'bounds' | 'workArea'>;

const overlap = (a: Rectangle, b: Rectangle) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** The remembered display if it is free, else the first that is. One that mirrors the DM's is not. */
export function choosePlayersDisplay(displays: Screen[], dm: Screen, remembered?: number): Screen | undefined {
  const free = displays.filter(({ bounds }) => overlap(bounds, dm.bounds) === 0);
  return free.find(({ id }) => id === remembered) ?? free[0];
}

/** Where the DM's window was, unless that is now off every display or on the one that the players watch. */
export function placeDmWindow(displays: Screen[], primary: Screen, saved?: Rectangle, playersDisplay?: number) {
  const allowed = displays.filter(({ id }) => id !== playersDisplay);
  const candidates = allowed.length > 0 ? allowed : displays;
  const holdsMostOf = (bounds: Rectangle) =>
    candidates.some(({ workArea }) => overlap(workArea, bounds) > (bounds.width * bounds.height) / 2);
  if (saved && holdsMostOf(saved)) return saved;

  const { workArea } = candidates.find(({ id }) => id === primary.id) ?? candidates[0] ?? primary;
  const width = Math.min(1440, workArea.width);
  const height = Math.min(900, workArea.height);
  return {
    x: workArea.x + Math.floor((workArea.width - width) / 2),
    y: workArea.y + Math.floor((workArea.height - height) / 2),
    width,
    height,
  };
}

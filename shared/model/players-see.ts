// What the DM can choose to show on the players' screen. The DM's window imports this too, so it stays free of zod.

/** Each part, with whether it is shown until the DM says otherwise. */
export const screenParts = {
  counts: { label: 'Initiative counts', usually: true },
  hitPoints: { label: 'The party’s hit points, as numbers', usually: true },
  dying: { label: 'How far the dying are from death', usually: true },
  foeHealth: { label: 'How hurt foes are, in words', usually: true },
  meanings: { label: 'What conditions do', usually: true },
  rolls: { label: 'The last roll, and what came of it', usually: true },
  foeTotals: { label: 'The totals that foes roll', usually: false },
  awards: { label: 'Experience and loot', usually: true },
};
export type ScreenPart = keyof typeof screenParts;
export type PlayersSee = Partial<Record<ScreenPart, boolean>>;

export const isShown = ({ playersSee }: { playersSee?: PlayersSee }, part: ScreenPart): boolean =>
  playersSee?.[part] ?? screenParts[part].usually;

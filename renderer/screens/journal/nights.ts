/** A game night runs until this hour of the next morning. */
const DAWN = 6;

/** The date, as `2027-01-31`, of the game night that a real time falls in. */
export function nightOf(time: number): string {
  const date = new Date(time);
  if (date.getHours() < DAWN) date.setDate(date.getDate() - 1);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, '0')).join('-');
}

export function spanOf(night: string): { from: number; until: number } {
  const dawn = new Date(`${night}T00:00`);
  const from = dawn.setHours(DAWN);
  return { from, until: dawn.setDate(dawn.getDate() + 1) };
}

const dates = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });

export const nightText = (night: string | null): string => (night ? dates.format(spanOf(night).from) : 'No date');

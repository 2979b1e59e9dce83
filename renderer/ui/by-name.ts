/** Alphabetical, with “Room 2” before “Room 10”. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

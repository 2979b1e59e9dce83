/** The name itself if it is free, and otherwise with the first number that is: “Tordek (2)”. */
export function distinctName(name: string, taken: readonly string[]): string {
  const isTaken = (each: string) => taken.some((other) => other.toLowerCase() === each.toLowerCase());
  let free = name;
  for (let copy = 2; isTaken(free); copy++) free = `${name.slice(0, 190)} (${copy})`;
  return free;
}

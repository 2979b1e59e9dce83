// What the transmutations' entries share.

export const harmless = { save: 'Will negates (harmless)', sr: 'yes (harmless)' };
export const touched = { range: 'touch', target: 'The creature touched' } as const;
export const personal = { range: 'personal', target: 'You' } as const;
export const group = {
  range: 'close',
  target: 'One creature a level, within 30 ft. of one another',
  targets: 'cl',
} as const;

export const onObject = { save: 'Will negates (object)', sr: 'yes (object)' };

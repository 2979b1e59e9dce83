// Header lines that many wards, divinations and illusions share.
import type { Area } from '../../../model/power';

export const harmlessSave = { save: 'Will negates (harmless)', sr: 'yes (harmless)' } as const;
export const touchedAlly = { range: 'touch', target: 'The creature touched', ...harmlessSave } as const;
export const onCaster = { range: 'personal', target: 'You' } as const;

export const cubesByLevel = (feet: number): Area => ({ shape: 'cube', feet, count: 'cl', note: 'shapeable' });

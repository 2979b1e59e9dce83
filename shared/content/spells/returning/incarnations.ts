import type { Size } from '../../../model/vocabulary';

export interface Incarnation {
  race: string;
  /** The highest d% roll that gives it. */
  upTo: number;
  str: number;
  dex: number;
  con: number;
  size: Size;
  speed: number;
  naturalArmor: number;
}

type Row = [upTo: number, race: string, str: number, dex: number, con: number, Size, speed: number, armor: number];

const rows: Row[] = [
  [1, 'Bugbear', 4, 2, 2, 'Medium', 30, 3],
  [13, 'Dwarf', 0, 0, 2, 'Medium', 20, 0],
  [25, 'Elf', 0, 2, -2, 'Medium', 30, 0],
  [26, 'Gnoll', 4, 0, 2, 'Medium', 30, 1],
  [38, 'Gnome', -2, 0, 2, 'Small', 20, 0],
  [42, 'Goblin', -2, 2, 0, 'Small', 30, 0],
  [52, 'Half-elf', 0, 0, 0, 'Medium', 30, 0],
  [62, 'Half-orc', 2, 0, 0, 'Medium', 30, 0],
  [74, 'Halfling', -2, 2, 0, 'Small', 20, 0],
  [89, 'Human', 0, 0, 0, 'Medium', 30, 0],
  [93, 'Kobold', -4, 2, -2, 'Small', 30, 1],
  [94, 'Lizardfolk', 2, 0, 2, 'Medium', 30, 5],
  [98, 'Orc', 4, 0, 0, 'Medium', 30, 0],
  [99, 'Troglodyte', 0, -2, 4, 'Medium', 30, 6],
];

/** The bodies that *reincarnate* gives a humanoid. A roll of 100 is the DM's choice. */
export const incarnations = rows.map(([upTo, race, str, dex, con, size, speed, naturalArmor]): Incarnation => ({
  race,
  upTo,
  str,
  dex,
  con,
  size,
  speed,
  naturalArmor,
}));

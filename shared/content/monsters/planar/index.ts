import type { Monster } from '../monster';
import { demons } from './demons';
import { devils } from './devils';
import { elementals } from './elementals';
import { outsiders } from './outsiders';

export const planarMonsters: Monster[] = [demons, devils, elementals, outsiders].flat();

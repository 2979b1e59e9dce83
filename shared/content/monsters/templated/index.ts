import type { Monster } from '../monster';
import { corpses } from './corpses';
import { lycanthropes } from './lycanthropes';
import { vampiresAndLiches } from './vampires-and-liches';

export const templatedMonsters: Monster[] = [corpses, lycanthropes, vampiresAndLiches].flat();

import type { Chapter } from '../../../engine/house-rule';
import { arms } from '../attacks/arms';
import { circumstances } from '../attacks/circumstances';
import { criticals } from '../attacks/critical';
import { opportunities } from '../attacks/opportunity';
import { provoking } from '../attacks/provoking';
import { stances } from '../attacks/stances';
import { footing } from './footing';
import { grappling } from './grapple';
import { holds } from './holds';
import { mounts } from './mounts';
import { tactics } from './tactics';
import { weaponPlay } from './weapon-play';
import { charging } from '../attacks/charge';
import { falling } from './falling';
import { tending } from './first-aid';

/** Attacks and manoeuvres, in the order in which their switches and actions are listed. */
export const combatChapters: Chapter[] = [
  circumstances,
  charging,
  stances,

  criticals,
  arms,
  opportunities,
  provoking,
  grappling,
  holds,
  footing,
  falling,
  weaponPlay,
  tactics,
  mounts,
  tending,
];

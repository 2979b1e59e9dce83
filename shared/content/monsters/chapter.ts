import type { Chapter } from '../../engine/house-rule';
import { byTheBook } from '../../engine/points';
import { bestiaryListed, monsterListed } from '../../rules/points/abilities';
import { monsterNamed, monsters } from '.';
import { monsterAbilities } from './abilities';

export const monsterRules: Chapter = {
  changes: [byTheBook(monsterListed, ({ name }) => monsterNamed(name)), byTheBook(bestiaryListed, () => monsters)],
  timers: Object.assign({}, ...monsterAbilities.map(({ timers }) => timers)),
};

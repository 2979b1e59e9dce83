// Cousins that differ from another monster in a few lines.
import { monster, type Monster } from '../monster';
import type { StatBlock } from '../stat-block';
import { javelin, spear } from '../weapons';
import { giants } from './giants';
import { monstrousHumanoids } from './monstrous-humanoids';

function cousin(
  of: Monster[],
  kin: string,
  name: string,
  environment: string,
  summary: string,
  changes: (block: StatBlock) => Partial<StatBlock>,
): Monster {
  return monster(name, environment, summary, () => {
    const { block } = of.find((each) => each.name === kin) as Monster;
    return { ...block, aliases: [], ...changes(block) };
  });
}

const aquatic = ({ is }: StatBlock, speed: string): Partial<StatBlock> => ({ is: [...is, 'aquatic'], speed });

// prettier-ignore
export const variants: Monster[] = [
  cousin(monstrousHumanoids, 'Gargoyle', 'Kapoacinth', 'Any aquatic', 'A gargoyle that swims where the others fly.', (block) => aquatic(block, '40, swim 60')),
  cousin(giants, 'Ogre', 'Merrow', 'Temperate aquatic', 'An ogre of lakes and rivers, with a long spear.', (block) => ({
    ...aquatic(block, '30, swim 40'), feats: 'Toughness, Weapon Focus (longspear)',
    attacks: [spear(8, '1d8+7', { name: 'Longspear', weapon: { kind: 'longspear' } }), javelin(1, '1d8+5')] })),
  cousin(giants, 'Troll', 'Scrag', 'Cold aquatic', 'A troll that heals only in the water.', (block) => ({
    ...aquatic(block, '20, swim 40'), leftToDm: ['It regenerates only while it is mostly under water.'] })),
  cousin(giants, 'Stone Giant', 'Stone Giant Elder', 'Temperate mountains', 'An old giant to whom the stone speaks.', (block) => ({
    description: `${block.description} It turns rock to mud or mud to rock once a day, not both. One elder in ten is a sorcerer of level 3 to 6.`,
    cr: 9, la: 6, scores: [27, 15, 19, 10, 12, 15], casterLevel: 10, daily: { 1: 'stone shape, stone tell, transmute rock to mud 17, transmute mud to rock 17' } })),
];

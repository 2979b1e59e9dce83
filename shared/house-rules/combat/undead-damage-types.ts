import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { formula } from '../../engine/settings';
import { weaponTypes, type DamageType } from '../../model/vocabulary';
import { alter } from '../../rules/creature/injury/damage';
import { damageIncoming, type Harm } from '../../rules/points/injury';
import type { Stats } from '../../rules/creature/statistics/stats';

const share = (label: string, text: string) => formula(label, text, { damage: 'The damage rolled' });

const settings = {
  skeletalPiercing: share('Skeletal: piercing', 'damage / 2'),
  skeletalSlashing: share('Skeletal: slashing', 'damage * 2 / 3'),
  skeletalBludgeoning: share('Skeletal: bludgeoning', 'damage'),
  skeletalFire: share('Skeletal: magical fire', 'damage / 2'),
  skeletalMundaneFire: share('Skeletal: mundane fire', '0'),
  skeletalCold: share('Skeletal: cold', '0'),
  fleshyPiercing: share('Fleshy: piercing', 'damage / 2'),
  fleshySlashing: share('Fleshy: slashing', 'damage'),
  fleshyBludgeoning: share('Fleshy: bludgeoning', 'damage * 2 / 3'),
  fleshyFire: share('Fleshy: fire', 'damage'),
  fleshyCold: share('Fleshy: cold', 'damage / 2'),
};

function isSkeletal(stats: Stats): boolean {
  if (stats.features.has('fleshy')) return false;
  const brittle = stats.sheet.defenses.reduction?.some(({ bypass }) => bypass.flat().includes('bludgeoning'));
  return stats.features.has('skeletal') || !!brittle;
}

function settingFor(type: DamageType, skeletal: boolean, { properties }: Harm): keyof typeof settings | undefined {
  if (skeletal && type === 'fire' && !properties.includes('magic') && !properties.includes('spell'))
    return 'skeletalMundaneFire';
  const key = `${skeletal ? 'skeletal' : 'fleshy'}${type}`;
  return (Object.keys(settings) as (keyof typeof settings)[]).find((each) => each.toLowerCase() === key);
}

export const undeadDamageTypes = defineHouseRule({
  id: 'undead-damage-types',
  title: 'Bone and dead flesh',
  kind: 'auto',
  presets: ['high-stakes'],
  book: 'Skeletons have damage reduction against all but bludgeoning and are immune to cold. Zombies have it against all but slashing.',
  says: () =>
    'Skeletal and fleshy undead each take their own share of piercing, slashing, bludgeoning, fire and cold damage.',
  ruling:
    'This replaces their damage reduction by weapon type and their immunity to cold. A weapon of two types takes the better. Undead are skeletal if bludgeoning gets through their damage reduction or they have the feature “skeletal”; the incorporeal are left alone.',
  settings,
  changes: (shares) => [
    stage(damageIncoming, 'save', (harm) => {
      const stats = harm.table.stats(harm.creature);
      if (stats.sheet.type !== 'Undead' || stats.is('incorporeal')) return;
      const skeletal = isSkeletal(stats);
      harm.properties = [...harm.properties, ...weaponTypes];
      harm.waived = ['cold'];
      for (const part of harm.parts) {
        const { total } = part.amount;
        const amounts = part.types.map((type) => {
          const key = settingFor(type, skeletal, harm);
          return key ? harm.table.rollFormula(null, 'Damage to undead', shares[key], () => total).total : total;
        });
        alter(harm, part, Math.max(...amounts), skeletal ? 'Skeletal undead' : 'Fleshy undead');
      }
    }),
  ],
});

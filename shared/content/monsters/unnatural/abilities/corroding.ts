// Aberrations that eat away gear.
import { on, stage } from '../../../../engine/points';
import { die } from '../../../../rules/creature/injury/life';
import { rollSave } from '../../../../rules/creature/statistics/checks';
import { hitScored, strikeResolved } from '../../../../rules/points/attacks';
import { pick } from '../../../../rules/resolution/attacks/arms';
import { breakables } from '../../../../rules/resolution/manoeuvres/weapon-play';
import { ability } from '../../abilities/ability';
import { inflict, whenStruck, type Occasion } from '../../abilities/toolkit';
import { damage, lingering, power, save } from '../../special-attacks';
import { destroyItem, dissolveArmor, dissolveWeapon, armorWorn } from './corrosion';
import { isSo } from './helpers';

const bodies = { flesh: 'Flesh', metal: 'Metal', stone: 'Stone' };
const slimeDice = { flesh: '2d6', metal: '4d8', stone: '8d10' };

function slimeOn({ table, target }: Occasion): string {
  const { type, subtypes } = target.sheet;
  if (type === 'Elemental' && subtypes.includes('earth')) return slimeDice.stone;
  return slimeDice[type === 'Construct' ? table.choose(target, `What is ${target.name} made of?`, bodies) : 'flesh'];
}

export const corrosiveSlime = ability({
  name: 'Corrosive slime',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 22 },
  description:
    'Its touch deals 2d6 acid damage to flesh, 4d8 to metal and 8d10 to stone. A slam leaves a patch that deals 2d6 in each of the next 2 rounds, unless a quart of water or vinegar washes it off, and dissolves armor and clothes unless the wearer makes a Reflex save. A weapon that hits it dissolves, and a natural weapon brings the acid on its owner, each unless a Reflex save is made. The DCs rest on Constitution.',
  changes: ({ dc }) => [
    stage(hitScored, 'damage', (strike) => {
      const dice = slimeOn(strike);
      strike.extra = strike.extra.map((each) => (each.type === 'acid' ? { ...each, dice } : each));
    }),
    on(strikeResolved, (strike) => {
      if (!strike.hit) return;
      inflict(
        strike,
        power('Slime', [lingering('Slimed', [damage('2d6', 'acid')], '2', { escape: { action: 'standard' } })], {
          origin: 'extraordinary',
        }),
      );
      dissolveArmor({ table: strike.table, creature: strike.target }, 'dissolved', dc);
    }),
    whenStruck('weapon', ({ strike }) => dissolveWeapon(strike, 'dissolved', dc)),
    whenStruck('body', (struck) =>
      inflict(
        struck,
        power('Slime', [damage(slimeOn(struck), 'acid')], { ...save('ref', dc), origin: 'extraordinary' }),
      ),
    ),
  ],
});

function corrode({ table, creature, target }: Occasion, dc: number): void {
  const victim = { table, creature: target };
  if (target.sheet.type === 'Construct' && isSo(victim, `Is ${target.name} made of metal?`)) {
    if (!rollSave(table, target, 'ref', dc, 'rust')) die(table, target, 'rust');
    return;
  }
  const armor = armorWorn(victim);
  const held = breakables(table.stats(target)).filter(({ build }) => build.material === 'metal');
  const all = [...(armor ? [{ ...armor, name: 'Its armor, if that is metal' }] : []), ...held];
  const item = pick(
    table,
    creature,
    'What do the antennae touch?',
    [...all, { name: 'Nothing of metal', enhancement: -1 }],
    ({ name }) => name,
  );
  if (!item || item.enhancement < 0) return;
  if (item.enhancement > 0 && rollSave(table, target, 'ref', dc, 'rust')) return;
  const weapon = held.find((each) => each === item);
  if (weapon) destroyItem(victim, weapon, 'rusted away');
  else dissolveArmor(victim, 'rusted away');
}

export const rust = ability({
  name: 'Rust',
  nature: 'Ex',
  dcAbility: 'con',
  figures: { dc: 17 },
  description:
    'A touch of its antennae crumbles a metal object, of up to a 10-foot cube. A metal weapon that damages it crumbles too. A magic item is spared by a Reflex save, whose DC rests on Constitution.',
  changes: ({ dc }) => [
    on(strikeResolved, (strike) => void (strike.hit && strike.blow.attack.touch && corrode(strike, dc))),
    whenStruck('weapon', ({ strike }) => {
      if (strike.dealt > 0 && strike.blow.weapon.material === 'metal')
        dissolveWeapon(strike, 'rusted away', strike.blow.attack.enhancement > 0 ? dc : undefined);
    }),
  ],
});

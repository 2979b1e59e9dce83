import { withBonus } from '../../content/monsters/stat-block';
import { diceText } from '../../formula/evaluate';
import type { Remark } from '../../model/monster';
import { abilities, abilityModifier, bySize, SIZE_MODIFIERS, sizes, strengthDamage } from '../../model/vocabulary';
import { signed } from '../../model/words';
import { resized } from '../../model/tables/sized-dice';
import { energyIn } from '../stat-blocks/phrases';
import { itemsOf, type FoundryActor, type FoundryItem } from './actor';
import { sizeOf } from './names';

const isNatural = ({ system }: FoundryItem) => system.attackType === 'natural';
const needsRoll = ({ system }: FoundryItem) => /^[mr][ws]ak$/.test(system.actionType);

/** Foundry stores what an attack is made of, and no total. This works the totals out, as a stat block prints them. */
export class Armory {
  constructor(
    private readonly actor: FoundryActor,
    private readonly remarks: Remark[],
  ) {}

  private note(kind: Remark['kind'], text: string, quote?: string) {
    if (!this.remarks.some((remark) => remark.text === text)) this.remarks.push({ kind, text, quote });
  }

  private modifier(key: string): number {
    const ability = abilities.find((each) => each === key);
    const score = ability && this.actor.system.abilities[ability];
    return score && !score.isZero ? abilityModifier(score.total ?? score.value ?? 10) : 0;
  }

  private has(feat: string): boolean {
    return itemsOf(this.actor, 'feat').some(({ name }) => name.toLowerCase() === feat.toLowerCase());
  }

  /** `sizeRoll(1, 6, @size)` is a Medium creature's 1d6, resized. */
  private dice({ name }: FoundryItem, formula: string): { dice: string; fixed: number } | undefined {
    const plain = formula
      .replaceAll(' ', '')
      .replace(/sizeRoll\((\d+),(\d+)(?:,([^,)]*))?[^)]*\)/, (_, count, sides, steps = '@size') => {
        const size = /^-?\d+$/.test(steps) ? sizes[sizes.indexOf('Medium') + Number(steps)] : sizeOf(this.actor);
        return diceText(resized({ count: Number(count), sides: Number(sides) }, 'Medium', size ?? 'Medium'));
      });
    const [, dice, fixed = 0] = /^(\d+(?:d\d+)?)([+-]\d+)?$/.exec(plain) ?? [];
    if (dice) return { dice, fixed: Number(fixed) };
    this.note('unread', `${name}: the damage “${formula.slice(0, 80)}” is left out.`, name);
  }

  private damage(item: FoundryItem, usualShare: number): string {
    const { ability, damage, enh } = item.system;
    const share = (ability.damageMult ?? -1) < 0 ? usualShare : (ability.damageMult as number);
    const specialized = this.has(`Weapon Specialization (${item.name})`) ? 2 : 0;
    const bonus = strengthDamage(this.modifier(ability.damage), share) + enh + specialized;
    const threat = (ability.critRange ?? 20) < 20 ? `/${ability.critRange}-20` : '';
    const multiplier = (ability.critMult ?? 2) > 2 ? `/x${ability.critMult}` : '';
    return damage.parts
      .flatMap(([formula = '', ...types], index) => {
        const rolled = this.dice(item, formula);
        if (!rolled) return [];
        const energy = energyIn(types.join(' ').replace(/electric\b/, 'electricity'));
        const amount = withBonus(rolled.dice, rolled.fixed + (index === 0 ? bonus : 0));
        return `${amount}${energy ? ` ${energy}` : ''}${index === 0 ? threat + multiplier : ''}`;
      })
      .join(' plus ');
  }

  private entry(item: FoundryItem, { count = 1, secondary = false, sole = false, full = false }): string {
    const { ability, actionType, attackBonus, attackParts, enh, masterwork, range } = item.system;
    const { bab } = this.actor.system.attributes;
    const misfiled = actionType === 'rwak' && ability.attack === 'str' && range.value === undefined;
    if (misfiled)
      this.note('inconsistent', `${item.name} is filed as ranged and has no range. It is read as melee.`, item.name);
    if (Number.isNaN(Number(attackBonus)))
      this.note('unread', `${item.name}: the attack bonus “${attackBonus.slice(0, 80)}” is left out.`, item.name);
    const bonus =
      (bab.total ?? 0) +
      this.modifier(ability.attack) +
      bySize(SIZE_MODIFIERS, sizeOf(this.actor) ?? 'Medium') +
      (enh || Number(masterwork)) +
      (Number(attackBonus) || 0) +
      Number(this.has(`Weapon Focus (${item.name})`)) -
      (secondary ? (this.has('Multiattack') ? 2 : 5) : 0);
    const iterative = isNatural(item) ? [] : [-5, -10, -15].filter((step) => (bab.total ?? 0) + step > 0);
    const further = attackParts.length > 0 ? attackParts.map(([step]) => Number(step) || 0) : iterative;
    const bonuses = [0, ...(full ? further : [])].map((step) => signed(bonus + step)).join('/');
    const name = enh > 0 && !item.name.startsWith('+') ? `+${enh} ${item.name}` : item.name;
    const reach = `${actionType.startsWith('r') && !misfiled ? 'ranged' : 'melee'}${actionType.endsWith('sak') ? ' touch' : ''}`;
    const damage = this.damage(item, secondary ? 0.5 : sole ? 1.5 : 1);
    return `${count > 1 ? `${count} ${name}s` : name} ${bonuses} ${reach}${damage && ` (${damage})`}`;
  }

  private routine(blows: { item: FoundryItem; count: number }[]): string {
    const [lead] = blows;
    if (lead && isNatural(lead.item) && !lead.item.system.primaryAttack && blows.length > 1) {
      const text = `The file marks ${lead.item.name} as secondary, yet its full attack leads with it. It is read as the primary weapon.`;
      this.note('inconsistent', text, lead.item.name);
    }
    const trusted = lead?.item.system.primaryAttack;
    return blows
      .map(({ item, count }) => {
        const secondary = isNatural(item) && item !== lead?.item && !(trusted && item.system.primaryAttack);
        const sole = isNatural(item) && blows.length === 1 && count === 1;
        return this.entry(item, { count, secondary, sole, full: true });
      })
      .join(' and ');
  }

  /** The Full Attack line, and the attacks that need no roll, which are special attacks. */
  lines(): { fullAttack: string; specialAttacks: string[] } {
    const all = itemsOf(this.actor, 'attack');
    const weapons = all.filter(needsRoll);
    const routines = itemsOf(this.actor, 'full-attack').map(({ system }) =>
      Object.values(system.attacks).flatMap(({ id, name, count }) => {
        const item = weapons.find(({ _id }) => id && _id === id) ?? weapons.find((each) => each.name === name);
        return item ? { item, count: Math.max(1, count) } : [];
      }),
    );
    const alone = weapons.filter((weapon) => !routines.flat().some(({ item }) => item === weapon));
    if (weapons.length > 0)
      this.note('derived', 'Foundry stores no attack totals. They are worked out from its abilities, size and feats.');
    return {
      fullAttack: [...routines, ...alone.map((item) => [{ item, count: 1 }])]
        .map((blows) => this.routine(blows))
        .filter(Boolean)
        .join('; or '),
      specialAttacks: all
        .filter((item) => !needsRoll(item))
        .map((item) => `${item.name} ${this.damage(item, 1)}`.trim()),
    };
  }
}

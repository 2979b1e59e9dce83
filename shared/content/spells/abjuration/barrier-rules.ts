// What barriers do to those whom the DM puts inside them, and how glyphs store a spell.
import type { Creature } from '../../../model/creature';
import type { Params } from '../../../model/feature';
import { detach } from '../../../rules/creature/effects';
import { isGone } from '../../../rules/creature/injury/life';
import { areaById, leaveArea } from '../../../rules/resolution/effects/areas';
import { inVersion } from '../../../rules/resolution/powers/casting';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import { resolveOn, usePower } from '../../../rules/resolution/powers/powers';
import { listOf } from '../../../rules/resolution/powers/repertoire';
import { immunityTo, isFriendly, resists } from '../../../rules/resolution/powers/targeting';
import { beginUse, provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { keepForLater } from '../../../rules/resolution/powers/using-again';
import { condition, damage, half, negates, radius, script } from '../notation';
import { beams } from '../standing/blasts';
import { chooseSpell, spellsUpTo } from '../standing/other-spells';
import { confirms } from '../standing/spell-actions';

/** Whether the target has come in since the casting. */
const enters = ({ provenance }: Use) => provenance !== undefined;
const isCaster = (use: Use, target: Creature) => provenanceOf(use).source === target.id;

function keepOut({ table, area, power }: Use, target: Creature): void {
  table.log?.('cue', `${power.name} keeps ${target.name} out.`);
  if (area) leaveArea(table, areaById(table, area), target);
}

/** `choice` is a formula for whom it hedges out. */
function shell(use: Use, target: Creature, { choice = '' }: Params): void {
  if (!isCaster(use, target) && use.roll('targets', choice, target).total && !resists(use, target))
    keepOut(use, target);
}

function repelVermin(use: Use, target: Creature): void {
  if (isCaster(use, target) || !use.roll('targets', 'vermin', target).total || resists(use, target)) return;
  const weak = use.roll('targets', '3 * hd < cl', target).total;
  if (weak) keepOut(use, target);
  else resolveOn(use, target, { save: negates('will'), outcomes: [script('keep-out')], onSave: [damage('2d6')] });
}

/** The use, for harm that stays when its victim leaves the area. */
const passing = (use: Use): Use => ({ ...use, area: undefined, power: { ...use.power, instantaneous: true } });

function forbiddance(use: Use, target: Creature, { password }: Params): void {
  const { table } = use;
  if (!enters(use)) return;
  const caster = table.state.creatures[provenanceOf(use).source ?? ''];
  const differs = (...axis: string[]) =>
    axis.some(
      (word) => table.stats(target).answersTo(`vs ${word}`) !== (caster && table.stats(caster).answersTo(`vs ${word}`)),
    );
  const steps = caster
    ? Number(differs('good', 'evil')) + Number(differs('lawful', 'chaotic'))
    : table.number(null, `In how many ways does ${target.name}’s alignment differ from the caster’s?`, 1, { max: 2 });
  if (
    steps === 0 ||
    (password && confirms(table, `Does ${target.name} speak the password?`, false)) ||
    resists(use, target)
  )
    return;
  resolveOn(passing(use), target, { save: half('will'), outcomes: [damage(`${6 * steps}d6`)] });
}

/** Those who are selected at the casting look at it, and those who are put inside later go through. `dice` is the blindness. */
function prismaticBarrier(use: Use, target: Creature, { dice }: Params): void {
  const { table, area, power } = use;
  if (isCaster(use, target)) return;
  const once = passing(use);
  if (area) leaveArea(table, areaById(table, area), target);
  if (
    !enters(use) ||
    !confirms(table, `Does ${target.name} go through the colors? If not, it only looks at them.`, true)
  ) {
    if (use.roll('targets', 'hd < 8', target).total && !resists(use, target))
      applyOutcomes(once, target, [condition('blinded', dice)]);
    return;
  }
  const down = table.number(null, `${power.name}: how many colors have been brought down?`, 0, { max: 6 });
  for (const [color, tags, resolution] of beams().slice(down)) {
    if (isGone(target) || !table.state.creatures[target.id]) return;
    const beam = { ...once.power, name: `${power.name} (${color})`, tags, spellResistance: true };
    const immunity = immunityTo(
      table.stats(target),
      { ...beam, area: radius(10) },
      color === 'blue' ? { outcomes: [] } : resolution,
    );
    if (immunity) table.log?.('plain', `${target.name} is immune to ${immunity}.`);
    else if (!resists({ ...once, power: beam }, target)) resolveOn({ ...once, power: beam }, target, resolution);
  }
}

function explosiveRunes(use: Use, target: Creature): void {
  const near = confirms(use.table, `Is ${target.name} close enough to read the runes?`, target === use.targets[0]);
  resolveOn(use, target, { save: near ? undefined : half('ref'), outcomes: [damage('6d6', 'force')] });
}

export const SET_OFF = { action: 'free', times: '1' } as const;

/** `amount` is the highest level of spell. Its DC is that of its own level. */
function storeInGlyph(use: Use, caster: Creature, { amount = 3 }: Params): void {
  const { table, casterLevel, casting, targets } = use;
  const list = casting ? listOf(table.stats(caster), casting.className) : 'Cleric';
  const open = spellsUpTo(
    use,
    amount,
    ({ levels }) => levels[list],
    ({ power }) =>
      power.aim !== 'self' &&
      (!isFriendly(power) || !!power.cases) &&
      !power.again &&
      power.outcomes.length + (power.cases ?? power.versions ?? []).length > 0,
  );
  const { power, level } = chooseSpell(use, 'which spell does it hold?', open);
  const { touch, ...spell } = inVersion(table, caster, power);
  const dc = use.dc() - (use.power.level ?? 0) + level;
  const stored = {
    ...spell,
    name: `Glyph of ${spell.name.toLowerCase()}`,
    level,
    dc,
    again: { label: `Set off the glyph of ${spell.name.toLowerCase()}`, ...SET_OFF },
  };
  // The stored spell waits in place of the blast.
  detach(table, caster, ({ again, castingId }) => again?.key === use.power.key && castingId === use.castingId);
  use.targets = [];
  if (targets.length > 0) usePower(table, caster, stored, [...targets], { settledLevel: casterLevel });
  else keepForLater(beginUse(table, caster, stored, [], { settledLevel: casterLevel }));
}

export const barrierScripts = {
  shell,
  'keep-out': keepOut,
  'repel-vermin': repelVermin,
  forbiddance,
  'prismatic-barrier': prismaticBarrier,
  'explosive-runes': explosiveRunes,
  'spell-glyph': storeInGlyph,
};

import { stage, type Change } from '../../../engine/points';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { powerPrepared } from '../../../rules/points/powers';
import { inVersion } from '../../../rules/resolution/powers/casting';
import { catalogueOf } from '../../../rules/resolution/powers/repertoire';
import { isOfEntry } from './ability';

/** The power of the ability `id` does what a spell does, under its own name and at its own DC. */
export const playsAsSpell = (id: string, spellName: string, casterLevelOf?: (stats: Stats) => number): Change =>
  stage(powerPrepared, 'power', (use) => {
    const { table, creature, power } = use;
    const listed = isOfEntry(power, id) && catalogueOf({ rules: table.rules, creature }).spellNamed(spellName);
    if (!listed || !creature) return;
    const { name, entry, origin, uses, recharge, level, affects } = power;
    const spell = inVersion(table, creature, listed);
    const save = spell.save && { ...spell.save, dc: power.save?.dc ?? spell.save.dc };
    use.power = { ...spell, name, entry, origin, uses, recharge, level, save, affects: affects ?? spell.affects };
    if (casterLevelOf) use.casterLevel = casterLevelOf(table.stats(creature));
  });

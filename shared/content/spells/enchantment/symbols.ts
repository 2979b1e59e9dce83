// The runes whose magic is an enchantment.
import type { Outcome } from '../../../model/power';
import type { PowerScript } from '../../../rules/points/powers';
import { applyOutcomes } from '../../../rules/resolution/powers/outcomes';
import type { SpellDraft } from '../draft';
import { condition, HOURS, lasting, script, titled } from '../notation';
import { confused } from './afflictions';
import { charmed } from './charms';
import { CHARM, COMPULSION } from './words';

const symbol = (
  rune: Pick<SpellDraft, 'name' | 'levels' | 'summary' | 'text'> & Partial<SpellDraft>,
  gp: number,
): SpellDraft => ({
  like: 'Symbol of death',
  tags: COMPULSION,
  save: 'Will negates',
  cost: { gp, of: 'powdered diamond and opal' },
  hitPoints: undefined,
  ...rune,
});

/** What each rune leaves, which stays with its victims when they are out of its reach. */
const afflicts =
  (outcome: Outcome, instantaneous = false): PowerScript['run'] =>
  (use, target) => {
    const power = { ...use.power, instantaneous };
    applyOutcomes({ ...use, power, area: undefined }, target, titled(power.name, power.summary ?? '', [outcome]));
  };

// prettier-ignore
export const symbols: SpellDraft[] = [
  symbol({ name: 'Symbol of sleep', tags: `${COMPULSION} sleep`, levels: { clr: 5, wiz: 5 }, summary: 'A rune that puts creatures of up to 10 HD to sleep for 3d6 × 10 minutes.',
    text: 'As *symbol of death*, but creatures of up to 10 Hit Dice within 60 feet sleep for 3d6 × 10 minutes, and only magic wakes them sooner. It has no limit of hit points, and stays active for 10 minutes a level. Finding or disabling it is DC 30.',
    affects: 'hd <= 10 and not(self)', does: [script('symbol-of-sleep')], scripts: { 'symbol-of-sleep': afflicts(lasting('100 * 3d6', { name: 'Asleep', conditions: ['unconscious'] })) } }, 1000),
  symbol({ name: 'Symbol of persuasion', tags: CHARM, levels: { clr: 6, wiz: 6 }, summary: 'A rune that charms those near it for an hour a level.',
    text: 'As *symbol of death*, but creatures within 60 feet are charmed by you, as by *charm monster*, for an hour a level. It has no limit of hit points, and stays active for 10 minutes a level. Finding or disabling it is DC 31.',
    affects: 'living and not(self)', does: [script('symbol-of-persuasion')], scripts: { 'symbol-of-persuasion': afflicts(charmed(HOURS)) } }, 5000),
  symbol({ name: 'Symbol of stunning', levels: { clr: 7, wiz: 7 }, summary: 'A rune that stuns up to 150 hp of creatures for 1d6 rounds.',
    text: 'As *symbol of death*, with the same limit of 150 hit points, but creatures within 60 feet are stunned for 1d6 rounds. Finding or disabling it is DC 32.', does: [script('symbol-of-stunning')], scripts: { 'symbol-of-stunning': afflicts(condition('stunned', '1d6')) }, hitPoints: 150 }, 5000),
  symbol({ name: 'Symbol of insanity', levels: { clr: 8, wiz: 8 }, summary: 'A rune that drives those near it insane.',
    text: 'As *symbol of death*, but creatures within 60 feet are confused for good, as by *insanity*. It has no limit of hit points, and stays active for 10 minutes a level. Finding or disabling it is DC 33.',
    affects: 'living and not(self)', does: [script('symbol-of-insanity')], scripts: { 'symbol-of-insanity': afflicts(confused(null, 'Insanity'), true) } }, 5000),
];

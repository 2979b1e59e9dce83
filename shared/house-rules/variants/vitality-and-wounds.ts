import { integer } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import {
  addTo,
  adjusting,
  at,
  becomes,
  fortitude,
  instead,
  modifier,
  onlyIf,
  remember,
  replacing,
  setTo,
  suffers,
  when,
} from '../notation';
import { dyingBySaves, dyingInWords } from './dying-saves';

/** From Fine to Colossal. */
const BY_SIZE = 'pick(size + 5, 1 / 8, 1 / 4, 1 / 2, 1, 1, 1, 2, 4, 8)';

export const vitalityAndWounds = defineFromParts({
  id: 'vitality-and-wounds',
  title: 'Vitality and wound points',
  kind: 'auto',
  presets: [],
  book: 'A creature has one pool of hit points, and a critical hit multiplies its damage.',
  says: ({ stun, fall, dc }) =>
    `Your hit points are your wound points, as many as your Constitution score. What were hit points are now vitality, which damage takes first. A critical hit is not multiplied, but goes straight to wound points, past damage reduction, and each multiplier over ×2 widens the threat range by 1. Wound damage fatigues, and stuns for 1d4 rounds unless you make a Fortitude save at DC ${stun} + the points lost. At 0 you are disabled, or dying if you fail Fortitude DC ${fall}. ${dyingInWords(dc)} Vitality returns at your level each hour. The dice of a cure restore vitality, and the rest of it wound points. There is no massive or nonlethal damage.`,
  ruling:
    'Damage from before the rule was switched on comes off vitality first. When it is switched off, lost vitality becomes damage, but nobody who is standing falls. NPC classes give no vitality, and a creature with no Constitution has only wound points. Negative levels take vitality. These are left to the DM: the changes to Challenge Ratings, critical hits with spells, long-term care for vitality, the 10% chances to wake when tended and to start healing unaided, and a regenerating creature’s save against fire or acid.',
  excludes: [
    'exploding-criticals',
    'natural-twenty-criticals',
    'maximum-criticals',
    'reserve-points',
    'damage-conversion',
    'nonlethal-overflow',
  ],
  settings: {
    stun: integer('DC against being stunned, before the points lost', 5),
    fall: integer('DC at 0 wound points', 15),
    dc: integer('First DC while dying', 10),
  },
  parts: ({ stun, fall, dc }) => [
    {
      kind: 'pool',
      name: 'Vitality',
      size: 'base_hp * (level - npc_levels) / level - drained_hp',
      condition: 'is_living',
    },
    { ...modifier('hp', `max(1, floor(con_score * ${BY_SIZE})) - base_hp + drained_hp`), condition: 'is_living' },

    when('rules-adopted', [
      remember('Moved', 'min(damage_taken, max_vitality)'),
      setTo('vitality', 'max_vitality - moved'),
      { kind: 'hp', amount: 'hp + moved' },
    ]),
    when('rules-dropped', [{ kind: 'hp', amount: 'max(1, hp - max_vitality + vitality)' }], 'is_up'),

    adjusting('threat-figured/threat', 'threat - max(0, weapon_multiplier - 2)'),
    adjusting('swing-prepared/critical-rolls', '1'),
    adjusting('damage-incoming/reduced', 'no', 'is_critical'),
    adjusting('damage-incoming/to-lethal', 'nonlethal_damage', 'regeneration = 0'),
    adjusting(
      'damage-incoming/pool',
      'if(regeneration > 0, nonlethal_damage, if(is_critical, 0, damage - temporary_hp))',
      undefined,
      'vitality',
    ),
    adjusting('damage-incoming/last', 'lethal_damage', 'regeneration > 0'),
    replacing('massive-applies', 'no'),

    when(
      'damaged',
      [{ ...suffers('fatigued'), until: at('rested') }],
      'is_living and not(is_dead or is_out or is_fatigued) and (hp_lost > 0 or (regeneration > 0 and vitality = 0))',
    ),
    when(
      'damaged',
      [fortitude(`${stun} + hp_lost`, [], [suffers('stunned', '1d4')])],
      'is_living and hp_lost > 0 and (is_up or is_disabled)',
    ),
    {
      kind: 'action',
      label: 'Help a stunned creature recover',
      takes: 'standard',
      steps: [{ kind: 'undo', other: true, what: 'condition', name: 'stunned' }],
    },
    when('brought-down', [
      onlyIf('is_up or is_disabled', [fortitude(`${fall}`, [becomes('disabled')], [becomes('dying')])]),
    ]),
    instead('strain', [becomes('dying')]),
    ...dyingBySaves(dc, becomes('disabled'), 0),

    adjusting(
      'healing-incoming/pool',
      'if(rolled_healing > 0, rolled_healing, healing - damage_taken)',
      'is_living and is_magical',
      'vitality',
    ),
    adjusting('healing-incoming/healing', '0', 'is_living and is_fast_healing'),
    when('healed', [{ kind: 'undo', what: 'held' }], 'damage_taken = 0'),
    when('turn-started', [addTo('vitality', 'fast_healing + regeneration')], 'fast_healing + regeneration > 0'),
    when(
      'time-passed',
      [addTo('vitality', 'min(max_vitality, hours * level + rounds * (fast_healing + regeneration))')],
      'vitality < max_vitality and not(is_dead)',
    ),
  ],
});

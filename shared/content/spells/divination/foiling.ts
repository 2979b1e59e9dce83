// What keeps a divination from its subject, or warns of one.
import { stage } from '../../../engine/points';
import type { FeatureDefinition } from '../../../features/definition';
import type { Feature, Params } from '../../../model/feature';
import type { Power } from '../../../model/power';
import { casterLevelCheck } from '../../../rules/creature/curing';
import { effectWith } from '../../../rules/creature/effects';
import { rollSave } from '../../../rules/creature/statistics/checks';
import { powerArriving, type Arrival } from '../../../rules/points/abilities';
import { isFriendly } from '../../../rules/resolution/powers/targeting';
import { provenanceOf, type Use } from '../../../rules/resolution/powers/use';
import { stopsSpells } from '../abjuration/ward-rules';
import { feature } from '../notation';

const ALIGNMENT_SPELLS = ['detect-evil', 'detect-good', 'detect-law', 'detect-chaos'];
const AURA_SPELLS = [...ALIGNMENT_SPELLS, 'detect-magic', 'detect-undead', 'discern-lies'];

const isScrying = ({ tags }: Power) => !!tags?.includes('scrying');

/** By the spell that gives it: whether a divination fails. */
const foils: Record<string, (use: Use, params: Params) => boolean> = {
  'Mind blank': () => true,
  Sequester: ({ power }) => power.key !== 'discern-location',
  Nondetection: (use, { dc }) =>
    use.power.key !== 'discern-location' &&
    !casterLevelCheck(use.table, provenanceOf(use), 'Caster level check against nondetection', Number(dc)),
  'Undetectable alignment': ({ power }) => ALIGNMENT_SPELLS.includes(power.key),
  'The private sanctum': ({ power }) => isScrying(power) || power.key === 'detect-thoughts',
  'The false scene': ({ power }) => isScrying(power),
  Misdirection: ({ table, user, power }, { dc }) =>
    AURA_SPELLS.includes(power.key) &&
    !!user &&
    !rollSave(table, user, 'will', Number(dc), 'misdirection', ['illusion', 'spell']),
};

/** The feature of a creature that this ward hides. `dc` is a formula. */
export const hiddenBy = (ward: string, dc?: string): Feature =>
  feature('foils-divination', dc ? { dc } : undefined, { choice: ward });

function noticeScrying({ table, creature, use }: Arrival): void {
  const own = effectWith(creature, 'detect-scrying');
  if (!own || !isScrying(use.power)) return;
  const scrier = use.roll('caster level check', '1d20 + cl');
  table.log?.('cue', `${creature.name} notices the scrying. The scrier’s caster level check is `, scrier, '.');
  if (
    casterLevelCheck(
      table,
      { source: creature.id, casterLevel: own.casterLevel },
      'Caster level check against the scrier',
      scrier.total,
    )
  )
    table.log?.('cue', `${creature.name} sees the scrier, and knows its direction and distance.`);
}

export const foilingFeatures: FeatureDefinition[] = [
  {
    id: 'foils-divination',
    name: 'Hidden from divination',
    changes: ({ choice = '', ...params }) => [
      stopsSpells(
        choice,
        (use, bearer) =>
          use.user !== bearer &&
          !!use.power.tags?.includes('divination') &&
          !isFriendly(use.power) &&
          !!foils[choice]?.(use, params),
      ),
    ],
  },
  { id: 'detect-scrying', name: 'Detect scrying', changes: () => [stage(powerArriving, 'answer', noticeScrying)] },
];

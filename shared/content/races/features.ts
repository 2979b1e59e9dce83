import { add, stage } from '../../engine/points';
import { term } from '../../engine/stacking';
import type { FeatureDefinition } from '../../features/definition';
import { featureId } from '../../model/feature-text';
import { flagged } from '../../model/flags';
import { powerDc, powerPrepared } from '../../rules/points/powers';
import { bodyOfMonster } from './monster-body';

export const racialFeatures: FeatureDefinition[] = [
  { id: 'steady-pace', name: 'Steady pace', parts: flagged('keeps-speed-under-load') },
  {
    id: 'gift-for-illusion',
    name: 'Gift for illusion',
    changes: () => [
      add(
        powerDc,
        ({ power }) => power.origin === 'spell' && power.tags?.includes('illusion') && term(1, 'Gift for illusion'),
      ),
    ],
  },
  {
    // The caster level, `amount`, and the bonus to the DC, `hardened`, of the spell-like abilities named in `choice`.
    id: 'innate-magic',
    name: 'Innate magic',
    changes({ choice = '', amount = 1, hardened = 0 }) {
      const keys = choice.split(', ').map(featureId);
      const isInnate = ({ origin, key }: { origin?: string; key: string }) =>
        origin === 'spell-like' && keys.includes(key);
      return [
        stage(powerPrepared, 'caster level', (use) => void (isInnate(use.power) && (use.casterLevel = amount))),
        add(powerDc, ({ power }) => isInnate(power) && term(Number(hardened), 'Race')),
      ];
    },
  },
  bodyOfMonster,
];

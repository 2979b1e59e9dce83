// Powers that copy or hold another power, and what the senses' powers leave.
import { on, stage } from '../../../../engine/points';
import { refuse } from '../../../../engine/refusal';
import type { FeatureDefinition } from '../../../../features/definition';
import type { Creature } from '../../../../model/creature';
import type { Params } from '../../../../model/feature';
import { modifying } from '../../../../model/passive-features';
import { after } from '../../../../rules/creature/agenda';
import { addEffect } from '../../../../rules/creature/effects';
import { powerArriving } from '../../../../rules/points/abilities';
import { effectEnded } from '../../../../rules/points/effects';
import type { ListedPower, PowerScript } from '../../../../rules/points/powers';
import { pick } from '../../../../rules/resolution/attacks/arms';
import { inVersion } from '../../../../rules/resolution/powers/casting';
import { CONCENTRATING } from '../../../../rules/resolution/powers/keeping-up';
import { innatePowers } from '../../../../rules/resolution/powers/repertoire';
import { spendUse } from '../../../../rules/resolution/powers/spending';
import { isFriendly } from '../../../../rules/resolution/powers/targeting';
import { beginUse, type Use } from '../../../../rules/resolution/powers/use';
import { skilled } from '../../../characters/notation';
import { keepContingent } from '../../../spells/standing/contingency';
import { asCopy, castInstead, isFirstCall } from '../../../spells/standing/other-spells';
import { disciplines } from '../../draft';
import { powersInForce } from '../../known';
import { manifestersOf, POWER_POINTS } from '../../reserve';

/** `amount` is the highest psion power. One of a closed discipline is one lower, and so is another class's unless `others` says. */
export function copyPower(use: Use, target: Creature, params: Params): void {
  if (!isFirstCall(use, target, params)) return;
  const { table, user, power } = use;
  const own = user ? manifestersOf(table.stats(user)).flatMap(({ lists }) => lists) : [];
  const specialists = Object.values(disciplines).map(({ specialist }) => specialist);
  const { amount = 0, others = amount - 1 } = params;
  const highest = (list: string) =>
    specialists.includes(list) ? amount - Number(!own.includes(list)) : list === 'Psion' ? amount : Number(others);
  const fits = ({ levels }: ListedPower) => Object.entries(levels).some(([list, level]) => level <= highest(list));
  const { all, find } = powersInForce(table.rules);
  const open = all()
    .filter(fits)
    .sort((one, other) => one.name.localeCompare(other.name));
  const chosen = pick(table, user, `${power.name}: which power does it copy?`, open, ({ name }) => name);
  castInstead(use, asCopy(use, find(chosen?.name ?? '')?.power ?? refuse('No power suits.')));
}

function setContingency(use: Use, user: Creature): void {
  const { table, casterLevel } = use;
  const highest = Math.min(6, Math.floor(casterLevel / 3));
  const open = innatePowers(table.stats(user)).filter(
    (each) => each.pool === POWER_POINTS && (each.level ?? 1) <= highest && isFriendly(each),
  );
  const power = pick(table, user, 'Which power does the contingency hold?', open, ({ name }) => name);
  if (!power) return table.log?.('cue', `${user.name} knows no power of level ${highest} or lower for it to hold.`);
  spendUse(table, user, power);
  keepContingent(use, user, beginUse(table, user, inVersion(table, user, power), [user]));
}

export const foresightScripts: Record<string, PowerScript['run']> = {
  'copy-power': copyPower,
  'psionic-contingency': setContingency,
};

const MIND_READING = ['read-thoughts', 'mind-probe', 'detect-thoughts'];

export const foresightFeatures: FeatureDefinition[] = [
  {
    id: 'concealed-thoughts',
    name: 'Conceal thoughts',
    changes: () => [
      stage(powerArriving, 'answer', (arrival) => {
        const { resolution, use } = arrival;
        if (!resolution.save || !MIND_READING.includes(use.power.key)) return;
        const modifiers = [...(resolution.save.modifiers ?? []), { amount: 4, label: 'Conceal thoughts' }];
        arrival.resolution = { ...resolution, save: { ...resolution.save, modifiers } };
      }),
    ],
  },
  {
    id: 'empathy',
    name: 'Empathy',
    changes: () => [
      on(
        effectEnded,
        ({ table, creature, effect }) => {
          if (effect.key !== CONCENTRATING || effect.power !== 'empathy') return;
          const features = [modifying(skilled(2, 'bluff, diplomacy, intimidate, sense motive', 'insight'))];
          addEffect(table, creature, {
            key: 'empathic-insight',
            name: 'Empathic insight',
            features,
            ends: after(table, 1),
          });
        },
        -1,
      ),
    ],
  },
];

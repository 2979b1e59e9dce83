import type { Creature } from '../../../model/creature';
import type { Resolution } from '../../../model/power';
import type { PowerScript } from '../../../rules/points/powers';
import { resolveOn } from '../../../rules/resolution/powers/powers';
import type { Use } from '../../../rules/resolution/powers/use';
import { withMetamagic } from '../../feats/metamagic';
import { titled } from '../notation';
import { forOne } from './spell-actions';

/** Does to a target what a script has settled on, with the metamagic that is in the spell. */
export function resolveAs(use: Use, target: Creature, resolution: Resolution): void {
  const { key, name, summary = '', metamagic = [] } = use.power;
  const plain = { key, name, ...resolution, outcomes: titled(name, summary, resolution.outcomes) };
  resolveOn(use, target, withMetamagic(plain, metamagic));
}

/** A script that asks what the app cannot know of a target. The first answer is the default. */
export const byAnswer =
  (question: string, answers: Record<string, Resolution>): PowerScript['run'] =>
  (use, target) => {
    const options = Object.fromEntries(Object.keys(answers).map((answer) => [answer, answer]));
    resolveAs(
      forOne(use, target),
      target,
      answers[use.table.choose(null, `${target.name}: ${question}`, options)] as Resolution,
    );
  };

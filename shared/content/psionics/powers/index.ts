import { PsionicDefinition } from '../definition';
import type { PowerDraft } from '../draft';
import { powersAToF } from './a-f';
import { powersGToW } from './g-w';

export const powerDrafts: PowerDraft[] = [...powersAToF, ...powersGToW];

export const psionicPower = (key: string): PsionicDefinition | undefined => byKey.get(key);

export const psionicPowers = powerDrafts.map((draft) => new PsionicDefinition(draft, psionicPower));

const byKey: Map<string, PsionicDefinition> = new Map(psionicPowers.map((power) => [power.key, power]));

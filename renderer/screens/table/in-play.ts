import type { CreatureView } from '#shared/views/creature-view';
import type { CampaignView } from '#shared/views/dm-view';

const hasFallen = ({ life }: CreatureView): boolean => life === 'dead' || life === 'out';

const sideOf = ({ fight, creatures }: CampaignView, side: CreatureView['side']) =>
  (fight?.order ?? []).flatMap((id) => (creatures[id]?.side === side ? creatures[id] : []));

export const inPlay = (campaign: CampaignView, side: CreatureView['side']): string[] =>
  sideOf(campaign, side).flatMap((creature) => (hasFallen(creature) ? [] : creature.id));

export const fallenFoes = (campaign: CampaignView): string[] =>
  sideOf(campaign, 'foe').flatMap((creature) => (hasFallen(creature) ? creature.id : []));

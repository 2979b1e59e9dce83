import type { CreatureView } from '#shared/views/creature-view';
import type { CampaignView } from '#shared/views/dm-view';

/** What the panel hands each of its dialogs. */
export interface DialogProps {
  campaign: CampaignView;
  creature: CreatureView;
  onclose: () => void;
}

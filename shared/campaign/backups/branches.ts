// Two hosts, or two browsers, share a backup folder, and each can restore a campaign under its id and play on. So
// every such restore starts a branch, and backups are compared, thinned and offered only within their own.
import type { BackupLabel } from './label';

export type Branch = NonNullable<BackupLabel['branch']>;
type Placed = Pick<BackupLabel, 'campaign' | 'branch'>;

/** A campaign's first branch goes by the campaign's own id. */
export const branchOf = ({ campaign, branch }: Placed): string => branch?.id ?? campaign;

export const inBranchOf = (one: Placed) => (other: Placed) =>
  one.campaign === other.campaign && branchOf(one) === branchOf(other);

/** The branch that begins by restoring `backup`, which is one of `all`. */
export const branchFrom = (backup: BackupLabel, all: BackupLabel[], id: string): Branch => ({
  id,
  parent: branchOf(backup),
  parentSeq: Math.max(...all.filter(inBranchOf(backup)).map(({ seq }) => seq)),
});

/** Of the newest backups of several branches, leaves out each that was restored and has not been played since. */
export const withoutContinued = <Label extends BackupLabel>(newest: Label[]): Label[] =>
  newest.filter((one) => !newest.some(({ branch }) => branch?.parent === branchOf(one) && branch.parentSeq >= one.seq));

import { expect } from 'vitest';

const canAct = ({ fight, creatures }, id) => {
  const combatant = fight.combatants[id];
  if (!combatant || combatant.arrival || (fight.round === 0 && combatant.unaware)) return false;
  return !['dead', 'out'].includes(creatures[id].life);
};

/**
 * Watches whose turn it is, as a DM would, and fails if anyone has two in a round or none. It reads none of the
 * engine's own bookkeeping. Accounts are kept by step, so that undo goes back to an earlier one.
 */
export function turnLedger() {
  const byStep = new Map();
  const keyOf = ({ id, step }) => `${id} ${step}`;

  /** `owed` could act all through the round so far, `had` have begun a turn, and `broken` have one to finish. */
  function carry(account, before, after) {
    const { round, active, order } = after.fight;
    const able = (id) => canAct(after, id);
    if (account?.round !== round) {
      const passedOver = account?.owed.filter((id) => able(id) && !account.had.includes(id)) ?? [];
      expect(passedOver, `no turn in round ${account?.round}`).toEqual([]);
      return { round, active, had: [active], broken: [], owed: account ? order.filter(able) : [] };
    }
    const next = { ...account, active, owed: account.owed.filter(able) };
    if (active === account.active || active === null) return next;
    const steppedIn = after.undo.endsWith(' steps in') && before.fight.combatants[active]?.waiting;
    if (!steppedIn && !account.broken.includes(active))
      expect(account.had, `a second turn in round ${round}`).not.toContain(active);
    const interrupted = steppedIn && order.indexOf(active) < order.indexOf(account.active);
    const broken = [...account.broken.filter((id) => id !== active), ...(interrupted ? [account.active] : [])];
    return { ...next, had: [...account.had, active], broken };
  }

  /** `rewritten` says that earlier steps were played again, so that the accounts start afresh. */
  return function observe(before, after, rewritten) {
    if (byStep.has(keyOf(after)) && !rewritten) return;
    const follows = before.id === after.id && after.step > before.step && !rewritten;
    const accounts = { ...(follows && byStep.get(keyOf(before))) };
    if (after.fight?.started) accounts[after.fight.id] = carry(accounts[after.fight.id], before, after);
    byStep.set(keyOf(after), accounts);
  };
}

import { diceFrom } from '../engine/dice';
import { Table } from '../engine/table';
import { z } from '../model/zod';
import type { Command } from './commands';
import type { CampaignRepository } from './campaign-repository';

export interface Handler<Shape extends z.ZodRawShape = z.ZodRawShape, Reply = unknown> {
  params: z.ZodObject<Shape>;
  run(repository: CampaignRepository, params: z.output<z.ZodObject<Shape>>): Reply | Promise<Reply>;
  /** It changes nothing that a view shows, so none is published after it. */
  reads?: true;
}

export const handler = <Shape extends z.ZodRawShape, Reply>(
  shape: Shape,
  run: Handler<Shape, Reply>['run'],
): Handler<Shape, Reply> => ({
  params: z.object(shape),
  run,
});

export const reader = <Shape extends z.ZodRawShape, Reply>(
  shape: Shape,
  run: Handler<Shape, Reply>['run'],
): Handler<Shape, Reply> => ({
  ...handler(shape, run),
  reads: true,
});

/** A question about the open campaign, put to a table whose state is frozen. */
export const query = <Shape extends z.ZodRawShape, Reply>(
  shape: Shape,
  ask: (table: Table, params: z.output<z.ZodObject<Shape>>) => Reply,
): Handler<Shape, Reply> =>
  reader(shape, ({ current: { session, rules } }, params) =>
    ask(new Table(session.state, rules, { dice: diceFrom(session.state.generator) }), params),
  );

/** The rest of a command is validated when it is played. */
export const commandSchema = z.looseObject({ type: z.string() }) as unknown as z.ZodType<Command, Command>;

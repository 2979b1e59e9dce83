#!/usr/bin/env node
// The installed command. It is bundled into dist/, beside the build that it opens.
import { launch } from './launch';

await launch(process.argv.slice(2));

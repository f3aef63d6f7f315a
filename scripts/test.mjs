// `npm test`: sets up, and runs the tests that need no editor. `npm test -- --grep TEXT` passes flags to mocha.
import { node, setUp } from "./setup.mjs";

setUp();
process.exitCode = node(["node_modules/mocha/bin/mocha.js", "test/**/*.test.ts", ...process.argv.slice(2)]);

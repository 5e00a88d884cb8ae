// Importing this makes a script or a test run the machine as the hosts do, with its inner loop compiled.
import { COMPILED_LOOPS } from '../src/generated/compiled-loops.ts';
import { useCompiledLoops } from '../src/machine/inner-loop/compiled-loops.ts';

useCompiledLoops(COMPILED_LOOPS);

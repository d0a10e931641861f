import { checkEngineFiles } from '@manyhands/checker/engine';
import { classicTable } from '@manyhands/game-duel';
import { serveLessons } from '@manyhands/tutorial-player/worker';

serveLessons({ classicTable, checkEngine: checkEngineFiles });

import { classicTable } from '@manyhands/game-duel';
import { serveLessons } from '@manyhands/tutorial-player/worker';

serveLessons({ classicTable });

import { describeSuite } from './describe-suite';

describeSuite('quota');

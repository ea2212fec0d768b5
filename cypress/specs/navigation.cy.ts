import { describeSuite } from './describe-suite';

describeSuite('navigation');

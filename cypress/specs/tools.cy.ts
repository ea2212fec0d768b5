import { describeSuite } from './describe-suite';

describeSuite('tools');

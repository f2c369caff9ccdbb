package creditledger.system;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The tests that share two linked cells. */
@Suite
@IncludeClassNamePatterns(".*IT")
@SelectPackages("creditledger.system.faults.regions")
class TwoCellFaultsSuite {}

package creditledger.system;

import org.junit.platform.suite.api.ExcludePackages;
import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The fault tests of one cell. */
@Suite
@IncludeClassNamePatterns(".*IT")
@SelectPackages("creditledger.system.faults")
@ExcludePackages("creditledger.system.faults.regions")
class OneCellFaultsSuite {}

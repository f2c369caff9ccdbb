package creditledger.system;

import org.junit.platform.suite.api.ExcludePackages;
import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** Every test that is in no other suite, so that a new package is never left out. */
@Suite
@IncludeClassNamePatterns(".*IT")
@SelectPackages("creditledger.system")
@ExcludePackages({
    "creditledger.system.access",
    "creditledger.system.reads",
    "creditledger.system.sandbox",
    "creditledger.system.startup",
    "creditledger.system.writes",
    "creditledger.system.monitoring",
    "creditledger.system.reconciliation",
    "creditledger.system.faults"
})
class FeaturesSuite {}

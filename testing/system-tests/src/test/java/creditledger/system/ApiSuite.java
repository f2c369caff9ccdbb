package creditledger.system;

import org.junit.platform.suite.api.IncludeClassNamePatterns;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/** The tests of reads, writes and running a ledger, which need no broker and no browser. */
@Suite
@IncludeClassNamePatterns(".*IT")
@SelectPackages({
    "creditledger.system.access",
    "creditledger.system.reads",
    "creditledger.system.sandbox",
    "creditledger.system.startup",
    "creditledger.system.writes",
    "creditledger.system.monitoring",
    "creditledger.system.reconciliation"
})
class ApiSuite {}

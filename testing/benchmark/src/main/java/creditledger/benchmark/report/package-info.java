@NullMarked
package creditledger.benchmark.report;

import org.jspecify.annotations.NullMarked;

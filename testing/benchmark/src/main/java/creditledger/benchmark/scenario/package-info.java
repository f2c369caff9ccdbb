@NullMarked
package creditledger.benchmark.scenario;

import org.jspecify.annotations.NullMarked;

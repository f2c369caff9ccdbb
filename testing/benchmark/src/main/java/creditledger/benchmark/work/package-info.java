@NullMarked
package creditledger.benchmark.work;

import org.jspecify.annotations.NullMarked;

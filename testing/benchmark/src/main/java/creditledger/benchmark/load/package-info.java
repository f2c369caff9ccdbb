@NullMarked
package creditledger.benchmark.load;

import org.jspecify.annotations.NullMarked;

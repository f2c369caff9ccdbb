@NullMarked
package creditledger.benchmark;

import org.jspecify.annotations.NullMarked;

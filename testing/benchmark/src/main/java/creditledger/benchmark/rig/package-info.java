@NullMarked
package creditledger.benchmark.rig;

import org.jspecify.annotations.NullMarked;

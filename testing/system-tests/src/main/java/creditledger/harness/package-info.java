@NullMarked
package creditledger.harness;

import org.jspecify.annotations.NullMarked;

@NullMarked
package creditledger.yardstick;

import org.jspecify.annotations.NullMarked;

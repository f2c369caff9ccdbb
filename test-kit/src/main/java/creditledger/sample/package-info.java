@NullMarked
package creditledger.sample;

import org.jspecify.annotations.NullMarked;
